#pragma once

#include "CoreMinimal.h"

class FSubsystemCollectionBase;

class USubsystem : public UObject {
  GENERATED_BODY()

  virtual bool ShouldCreateSubsystem(UObject * /*Outer*/) const { return true; }
  virtual void Initialize(FSubsystemCollectionBase &) {}
  virtual void Deinitialize() {}
};

/// Keeps one owner's subsystems alive from Initialize to Deinitialize.
class FSubsystemCollectionBase {
public:
  /// Makes each of the session's subsystems that derives from \p Kind.
  void Initialize(UObject *InOuter, const UClass *Kind);
  void Deinitialize();
  USubsystem *InitializeDependency(UClass *Class);
  template <class T> T *InitializeDependency() { return static_cast<T *>(InitializeDependency(T::StaticClass())); }
  USubsystem *GetSubsystem(const UClass *Class) const;
  template <class T> T *GetSubsystem() const { return static_cast<T *>(GetSubsystem(T::StaticClass())); }

  TArray<USubsystem *> Instances;

private:
  UObject *Outer = nullptr;
};
