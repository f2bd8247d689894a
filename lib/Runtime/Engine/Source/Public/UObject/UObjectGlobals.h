#pragma once

#include "UObject/Object.h"

struct FObjectInstancingGraph;

/// The top of every outer chain. It has no world.
class UPackage : public UObject {
  GENERATED_BODY()
};

UPackage *GetTransientPackage();
inline UObject *GetTransientPackageAsObject() { return GetTransientPackage(); }
UPackage *CreatePackage(const TCHAR *PackageName);

/// Zeroed memory, the constructor, the properties of \p Template, then PostInitProperties.
UObject *StaticConstructObject(const UClass *Class, UObject *Outer, const FName &Name, EObjectFlags Flags,
                               const UObject *Template);
/// Copies the properties and inner objects of \p Source, then calls PostDuplicate and PostLoad on each copy.
UObject *StaticDuplicateObject(const UObject *Source, UObject *Outer, const FName &Name = NAME_None);

template <class T>
T *NewObject(UObject *Outer, const UClass *Class, const FName &Name = NAME_None, EObjectFlags Flags = RF_NoFlags,
             UObject *Template = nullptr, bool /*bCopyTransientsFromClassDefaults*/ = false,
             FObjectInstancingGraph * = nullptr, UPackage * /*ExternalPackage*/ = nullptr) {
  return static_cast<T *>(StaticConstructObject(Class, Outer, Name, Flags, Template));
}
template <class T>
T *NewObject(UObject *Outer, const FName &Name, EObjectFlags Flags = RF_NoFlags, UObject *Template = nullptr,
             bool /*bCopyTransientsFromClassDefaults*/ = false, FObjectInstancingGraph * = nullptr,
             UPackage * /*ExternalPackage*/ = nullptr) {
  return NewObject<T>(Outer, T::StaticClass(), Name, Flags, Template);
}
template <class T> T *NewObject(UObject *Outer = GetTransientPackageAsObject()) {
  return NewObject<T>(Outer, T::StaticClass());
}

template <class T> T *DuplicateObject(const T *Source, UObject *Outer, const FName &Name = NAME_None) {
  return static_cast<T *>(StaticDuplicateObject(Source, Outer, Name));
}
template <class T> T *DuplicateObject(const TObjectPtr<T> &Source, UObject *Outer, const FName &Name = NAME_None) {
  return DuplicateObject<T>(Source.Get(), Outer, Name);
}

template <class T> T *GetMutableDefault() { return T::StaticClass()->template GetDefaultObject<T>(); }
template <class T> const T *GetDefault() { return GetMutableDefault<T>(); }

/// The objects inside \p Outer at any depth, oldest first.
void GetObjectsWithOuter(const UObject *Outer, TArray<UObject *> &Results);

#define GARBAGE_COLLECTION_KEEPFLAGS (GIsEditor ? RF_Standalone : RF_NoFlags)
/// Marks from the roots, calls BeginDestroy on the rest and, with \p bPerformFullPurge, goes on to purge.
void CollectGarbage(EObjectFlags KeepFlags, bool bPerformFullPurge = true);
/// Calls FinishDestroy on the unreachable objects that are ready, and the destructors once all have been.
void IncrementalPurgeGarbage(bool bUseTimeLimit);
bool IsGarbageCollecting();

class FReferenceCollector {
public:
  virtual ~FReferenceCollector() = default;
  /// May change \p Object: the collector nulls references to garbage.
  virtual void HandleObjectReference(UObject *&Object) = 0;

  template <class T> void AddReferencedObject(T *&Object, const UObject * /*Referencer*/ = nullptr) {
    UObject *Reference = const_cast<__remove_cv(T) *>(Object);
    HandleObjectReference(Reference);
    Object = static_cast<T *>(Reference);
  }
  template <class T> void AddReferencedObject(TObjectPtr<T> &Object, const UObject * /*Referencer*/ = nullptr) {
    T *Reference = Object;
    AddReferencedObject(Reference);
    Object = Reference;
  }
  template <class Container> void AddReferencedObjects(Container &Objects, const UObject * /*Referencer*/ = nullptr) {
    for (auto &Element : Objects) {
      if constexpr (requires { AddReferencedObject(Element.Key); })
        AddReferencedObject(Element.Key);
      if constexpr (requires { AddReferencedObject(Element.Value); })
        AddReferencedObject(Element.Value);
      if constexpr (requires { AddReferencedObject(Element); })
        AddReferencedObject(Element);
    }
  }
};

// Declared only: the model has no assets to load.
UObject *StaticLoadObject(UClass *Class, UObject *Outer, const TCHAR *Name);
UClass *StaticLoadClass(UClass *BaseClass, UObject *Outer, const TCHAR *Name);
UObject *StaticFindObject(UClass *Class, UObject *Outer, const TCHAR *Name);
template <class T> T *LoadObject(UObject *Outer, const TCHAR *Name) {
  return static_cast<T *>(StaticLoadObject(T::StaticClass(), Outer, Name));
}
template <class T> UClass *LoadClass(UObject *Outer, const TCHAR *Name) {
  return StaticLoadClass(T::StaticClass(), Outer, Name);
}
template <class T> T *FindObject(UObject *Outer, const TCHAR *Name) {
  return static_cast<T *>(StaticFindObject(T::StaticClass(), Outer, Name));
}
