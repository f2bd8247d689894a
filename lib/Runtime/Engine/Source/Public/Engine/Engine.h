#pragma once

#include "Engine/GameInstance.h"
#include "Engine/World.h"

/// The root of everything in play. It has no world of its own.
class UEngine : public UObject {
  GENERATED_BODY()

  template <class T> T *GetEngineSubsystem() const { return Subsystems.GetSubsystem<T>(); }
  static void AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector);

  UGameInstance *GameInstance = nullptr;
  TArray<UWorld *> Worlds;
  TArray<UClass *> SubsystemClasses;
  FSubsystemCollectionBase Subsystems;
};

extern UEngine *GEngine;
