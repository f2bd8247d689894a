#pragma once

#include "CoreMinimal.h"

class FGCObject;

namespace UE::Model {
/// Owns the memory of every object but the classes.
class FObjectTable {
public:
  static FObjectTable &Get();

  /// The properties of \p Template, if any, are copied between the constructor and PostInitProperties.
  UObject *Construct(const UClass *Class, UObject *Outer, const FName &Name, EObjectFlags Flags,
                     const UObject *Template);
  /// The object whose constructor is innermost, or null.
  FObjectInitializer *UnderConstruction() const { return Initializers.IsEmpty() ? nullptr : Initializers.Last(); }
  /// Called by UObject's constructor, so that a subclass's already has a class, a name and an outer.
  void Register(UObject &Object);
  static void NameNativeClass(UClass &Class, const FName &Name);
  UObject *DefaultObjectOf(const UClass *Class);

  /// Null once the object's destructor has run.
  UObject *Find(uint64 Serial) const;
  UObject *FindInner(const UObject *Outer, const FName &Name) const;
  /// Oldest first.
  TArray<UObject *> All() const;

  /// Runs the destructor and poisons the memory, so that a dangling pointer fails the same way on every run.
  void Destruct(UObject *Object);
  /// Frees the poisoned memory. No object may be left.
  void Reset();

  TArray<FGCObject *> Referencers;

private:
  struct FSlot {
    void *Memory;
    UObject *Object;
  };

  TArray<FSlot> Slots;
  /// Serials never repeat, so a weak pointer from an earlier session finds nothing.
  uint64 FirstSerial = 1;
  TArray<FObjectInitializer *> Initializers;
  TMap<const UClass *, UObject *> DefaultObjects;
};

/// Reports the properties of \p Object and whatever its class adds, but not its outer.
void VisitObject(UObject &Object, FReferenceCollector &Collector);
void SetGarbageElimination(bool bEnabled);
/// Destroys every object, whatever holds it.
void DestroyAllObjects();
void ForgetDiagnostics();
} // namespace UE::Model
