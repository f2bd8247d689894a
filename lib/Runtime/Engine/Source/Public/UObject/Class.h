#pragma once

#include "UObject/Object.h"

namespace UE::Model {
/// One member that a real build would mark UPROPERTY.
struct FProperty {
  SIZE_T Offset;
  void (*VisitReferences)(void *Value, FReferenceCollector &Collector);
  void (*Copy)(void *To, const void *From);
};

/// The properties that \p T declares itself. Model/Reflection.h fills them in.
template <class T> TArray<FProperty> &PropertiesOf() {
  static TArray<FProperty> Properties;
  return Properties;
}

struct FClassInfo {
  /// A function signature that ends in `T = Name]`.
  const TCHAR *Signature;
  UClass *Super;
  SIZE_T Size;
  void (*Construct)(const FObjectInitializer &Initializer);
  void (*AddReferencedObjects)(UObject *Object, FReferenceCollector &Collector);
  const TArray<FProperty> *Properties;
};
} // namespace UE::Model

/// Classes are native: they live outside the collector and are never destroyed.
class UClass : public UObject {
  GENERATED_BODY()

  explicit UClass(const UE::Model::FClassInfo &InInfo);
  UClass *GetSuperClass() const { return Info.Super; }
  bool IsChildOf(const UClass *Base) const;
  template <class T> bool IsChildOf() const { return IsChildOf(T::StaticClass()); }
  bool HasAnyClassFlags(EClassFlags Flags) const { return ClassFlags & Flags; }
  /// Builds the class default object on first use.
  UObject *GetDefaultObject() const;
  template <class T> T *GetDefaultObject() const { return static_cast<T *>(GetDefaultObject()); }

  const UE::Model::FClassInfo Info;
  uint32 ClassFlags = CLASS_None;
};

namespace UE::Model {
/// A friend of every reflected class, whose constructor may be private.
struct FClassFactory {
  template <class T> static void Construct(const FObjectInitializer &Initializer) {
    if constexpr (requires { new T(Initializer); })
      new (FAt{Initializer.GetObj()}) T(Initializer);
    else if constexpr (requires { new T; })
      new (FAt{Initializer.GetObj()}) T;
    else
      FDebug::CheckFailed(__PRETTY_FUNCTION__, TEXT("the class cannot be constructed"));
  }

  template <class T> static FClassInfo Describe() {
    UClass *Super = nullptr;
    if constexpr (!__is_same(T, UObject))
      Super = T::Super::StaticClass();
    return {__PRETTY_FUNCTION__, Super, sizeof(T), &Construct<T>, &T::AddReferencedObjects, &PropertiesOf<T>()};
  }
};

template <class T> UClass *ClassOf() {
  if constexpr (__is_base_of(UObject, T)) {
    static UClass Class(FClassFactory::Describe<T>());
    return &Class;
  }
  return nullptr;
}
} // namespace UE::Model
