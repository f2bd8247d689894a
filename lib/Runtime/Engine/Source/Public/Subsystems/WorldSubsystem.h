#pragma once

#include "Engine/World.h"
#include "Tickable.h"

class UWorldSubsystem : public USubsystem {
  GENERATED_BODY()

  virtual void PostInitialize() {}
  virtual void OnWorldBeginPlay(UWorld &) {}
  virtual void OnWorldEndPlay(UWorld &) {}
};

/// Ticks from Initialize to Deinitialize.
class UTickableWorldSubsystem : public UWorldSubsystem, public FTickableGameObject {
  GENERATED_BODY()

  UTickableWorldSubsystem() : FTickableGameObject(ETickableTickType::Never) {}
  bool IsInitialized() const { return bInitialized; }
  void Initialize(FSubsystemCollectionBase &Collection) override;
  void Deinitialize() override;
  void BeginDestroy() override;
  void Tick(float /*DeltaTime*/) override {}
  UWorld *GetTickableGameObjectWorld() const override { return GetWorld(); }

private:
  bool bInitialized = false;
};
