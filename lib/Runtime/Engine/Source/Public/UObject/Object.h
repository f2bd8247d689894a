#pragma once

#include "Containers/Array.h"
#include "Templates/SharedPointer.h"
#include "UObject/NameTypes.h"
#include "UObject/ObjectMacros.h"
#include "UObject/ObjectPtr.h"

class FArchive;
class FReferenceCollector;
class UFunction;
class UPackage;
class UWorld;
struct FPropertyChangedEvent;

namespace UE::Model {
class FCollector;
class FObjectTable;
/// \p Object is a root while any copy of the result lives.
FSharedCount HoldStrongly(const UObject *Object);
} // namespace UE::Model

/// Describes the object whose constructor is running.
class FObjectInitializer {
public:
  /// Fatal outside a UObject's constructor.
  static FObjectInitializer &Get();
  UObject *GetObj() const { return Object; }
  /// Fatal unless \p SubobjectOuter is the object being built.
  UObject *CreateDefaultSubobject(UObject *SubobjectOuter, const FName &SubobjectName, UClass *SubobjectClass) const;
  template <class T, class Built = T>
  T *CreateDefaultSubobject(UObject *SubobjectOuter, const FName &SubobjectName, bool /*bTransient*/ = false) const {
    return static_cast<T *>(CreateDefaultSubobject(SubobjectOuter, SubobjectName, Built::StaticClass()));
  }

private:
  friend class UObject;
  friend class UE::Model::FObjectTable;
  UObject *Object = nullptr;
  UClass *Class = nullptr;
  UObject *Outer = nullptr;
  FName Name;
  EObjectFlags Flags = RF_NoFlags;
};

class UObject {
  GENERATED_BODY()

  UObject();
  explicit UObject(const FObjectInitializer &) : UObject() {}
  UObject(const UObject &) = delete;
  UObject &operator=(const UObject &) = delete;
  virtual ~UObject();

  UClass *GetClass() const { return ClassPrivate; }
  UObject *GetOuter() const { return OuterPrivate; }
  UObject *GetTypedOuter(const UClass *Class) const;
  template <class T> T *GetTypedOuter() const { return static_cast<T *>(GetTypedOuter(T::StaticClass())); }
  UPackage *GetPackage() const;
  UPackage *GetOutermost() const { return GetPackage(); }
  bool IsIn(const UObject *SomeOuter) const;
  FName GetFName() const { return NamePrivate; }
  FString GetName() const { return NamePrivate.ToString(); }
  bool Rename(const TCHAR *NewName = nullptr, UObject *NewOuter = nullptr);
  bool IsA(const UClass *Class) const;
  template <class T> bool IsA() const { return IsA(T::StaticClass()); }
  virtual UWorld *GetWorld() const;
#if WITH_EDITOR
  virtual bool ImplementsGetWorld() const { return false; }
  virtual void PostEditChangeProperty(FPropertyChangedEvent &) {}
#endif

  EObjectFlags GetFlags() const { return EObjectFlags(FlagsPrivate); }
  bool HasAnyFlags(EObjectFlags Flags) const { return FlagsPrivate & Flags; }
  void SetFlags(EObjectFlags Flags) { FlagsPrivate |= Flags; }
  void ClearFlags(EObjectFlags Flags) { FlagsPrivate &= ~Flags; }
  /// True for a class default object or an archetype, and for whatever lies inside one.
  bool IsTemplate() const;

  void AddToRoot() { bRooted = true; }
  void RemoveFromRoot() { bRooted = false; }
  bool IsRooted() const { return bRooted; }
  void MarkAsGarbage();
  void ClearGarbage() { ClearFlags(RF_PendingKill); }
  bool IsUnreachable() const { return bUnreachable; }
  bool IsValidLowLevel() const;
  // UE5 deprecated and then removed these four. They stay for code that still calls them.
  bool IsPendingKill() const { return HasAnyFlags(RF_PendingKill); }
  bool IsPendingKillOrUnreachable() const { return IsPendingKill() || bUnreachable; }
  void MarkPendingKill() { MarkAsGarbage(); }
  void ClearPendingKill() { ClearGarbage(); }

  virtual void PostInitProperties();
  virtual void PostLoad();
  virtual void PostDuplicate(bool /*bDuplicateForPIE*/) {}
  virtual void Serialize(FArchive &) {}
  virtual void BeginDestroy();
  virtual bool IsReadyForFinishDestroy() { return true; }
  virtual void FinishDestroy();
  void ConditionalPostLoad();
  bool ConditionalBeginDestroy();
  /// The collector finds a class's own version by name.
  static void AddReferencedObjects(UObject * /*InThis*/, FReferenceCollector &) {}

  virtual bool CanBeInCluster() const;
  virtual bool CanBeClusterRoot() const { return false; }
  /// Gathers the references of this object as they are now. The collector will not see later ones.
  void CreateCluster();

  template <class T, class Built = T> T *CreateDefaultSubobject(const FName &SubobjectName, bool bTransient = false) {
    return FObjectInitializer::Get().CreateDefaultSubobject<T, Built>(this, SubobjectName, bTransient);
  }
  template <class T> T *CreateOptionalDefaultSubobject(const FName &SubobjectName, bool bTransient = false) {
    return CreateDefaultSubobject<T>(SubobjectName, bTransient);
  }
  template <class T> T *CreateEditorOnlyDefaultSubobject(const FName &SubobjectName, bool bTransient = false) {
    return GIsEditor ? CreateDefaultSubobject<T>(SubobjectName, bTransient) : nullptr;
  }

  // Declared only: the model has no Blueprints.
  UFunction *FindFunction(FName FunctionName) const;
  void ProcessEvent(UFunction *Function, void *Parameters);

private:
  friend class UE::Model::FCollector;
  friend class UE::Model::FObjectTable;
  friend struct FWeakObjectPtr;
  friend UE::Model::FSharedCount UE::Model::HoldStrongly(const UObject *);

  UClass *ClassPrivate = nullptr;
  UObject *OuterPrivate = nullptr;
  FName NamePrivate;
  uint32 FlagsPrivate = RF_NoFlags;
  uint64 SerialPrivate = 0;
  mutable UE::Model::FSharedCount StrongReferences;
  bool bRooted = false;
  bool bUnreachable = false;
};

inline bool IsValid(const UObject *Object) { return Object && !Object->HasAnyFlags(RF_PendingKill); }
inline bool IsValidChecked(const UObject *Object) {
  check(Object);
  return IsValid(Object);
}
template <class T> T *GetValid(T *Object) { return IsValid(Object) ? Object : nullptr; }
inline FString GetNameSafe(const UObject *Object) { return Object ? Object->GetName() : FString(TEXT("None")); }

// StaticClass() needs the definition of ClassOf, and UClass needs that of UObject.
#include "UObject/Class.h"
