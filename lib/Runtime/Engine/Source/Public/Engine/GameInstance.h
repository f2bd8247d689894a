#pragma once

#include "Subsystems/Subsystem.h"
#include "TimerManager.h"

class UGameInstance : public UObject {
  GENERATED_BODY()

  using UObject::UObject;
  /// The current map: a game instance outlives many.
  UWorld *GetWorld() const final { return CurrentWorld; }
  FTimerManager &GetTimerManager() const { return TimerManager; }
  template <class T> T *GetSubsystem() const { return Subsystems.GetSubsystem<T>(); }
  template <class T> static T *GetSubsystem(const UGameInstance *Instance) {
    return Instance ? Instance->GetSubsystem<T>() : nullptr;
  }

  virtual void Init();
  virtual void OnStart() {}
  virtual void Shutdown();
  static void AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector);

  UWorld *CurrentWorld = nullptr;

private:
  FSubsystemCollectionBase Subsystems;
  mutable FTimerManager TimerManager;
};
