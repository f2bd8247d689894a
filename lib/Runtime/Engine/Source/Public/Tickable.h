#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"

enum class ETickableTickType : uint8 { Conditional, Always, Never, NewObject };

class FTickableObjectBase {
public:
  virtual ~FTickableObjectBase() = default;
  virtual void Tick(float DeltaTime) = 0;
  virtual TStatId GetStatId() const = 0;
  /// Asked once, at the next pass, of an object whose type is NewObject.
  virtual ETickableTickType GetTickableTickType() const { return ETickableTickType::Conditional; }
  virtual bool IsTickable() const { return true; }
  virtual bool IsAllowedToTick() const { return true; }
};

class FTickableGameObject : public FTickableObjectBase {
public:
  FTickableGameObject(ETickableTickType StartingTickType = ETickableTickType::NewObject);
  FTickableGameObject(const FTickableGameObject &) = delete;
  ~FTickableGameObject() override;

  virtual bool IsTickableWhenPaused() const { return false; }
  virtual bool IsTickableInEditor() const { return false; }
  virtual UWorld *GetTickableGameObjectWorld() const { return nullptr; }
  /// Leaving the tick list takes effect at once; joining it, at the next pass.
  void SetTickableTickType(ETickableTickType NewTickType);

  static void TickObjects(UWorld *World, ELevelTick LevelTickType, bool bIsPaused, float DeltaSeconds);
};

namespace UE::Model {
/// How \p Tickable stands in the tick list: Never if it is not there.
ETickableTickType RegisteredTickType(const FTickableGameObject &Tickable);
} // namespace UE::Model
