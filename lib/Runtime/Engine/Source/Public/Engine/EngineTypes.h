#pragma once

#include "CoreMinimal.h"
#include "Engine/TimerHandle.h"

class AActor;

namespace EEndPlayReason {
enum Type : int { Destroyed, LevelTransition, EndPlayInEditor, RemovedFromWorld, Quit };
} // namespace EEndPlayReason

namespace EWorldType {
enum Type { None, Game, Editor, PIE, EditorPreview, GamePreview, Inactive };
} // namespace EWorldType

enum ELevelTick : int { LEVELTICK_TimeOnly, LEVELTICK_ViewportsOnly, LEVELTICK_All, LEVELTICK_PauseTick };
enum ENetMode { NM_Standalone, NM_DedicatedServer, NM_ListenServer, NM_Client };
enum ENetRole : int { ROLE_None, ROLE_SimulatedProxy, ROLE_AutonomousProxy, ROLE_Authority };
enum ECollisionChannel : int { ECC_WorldStatic, ECC_WorldDynamic, ECC_Pawn, ECC_Visibility };
enum class ESpawnActorCollisionHandlingMethod : uint8 {
  Undefined,
  AlwaysSpawn,
  AdjustIfPossibleButAlwaysSpawn,
  AdjustIfPossibleButDontSpawnIfColliding,
  DontSpawnIfColliding
};
enum class ESpawnActorScaleMethod : uint8 { OverrideRootScale, MultiplyWithRoot, SelectDefaultAtRuntime };

struct FTickFunction {
  bool bCanEverTick = false;
  bool bStartWithTickEnabled = true;
  float TickInterval = 0.f;
};
struct FActorTickFunction : FTickFunction {};
struct FActorComponentTickFunction : FTickFunction {};

struct FHitResult {
  AActor *GetActor() const { return Actor; }

  AActor *Actor = nullptr;
  FVector Location;
};

struct FAttachmentTransformRules {
  static const FAttachmentTransformRules KeepRelativeTransform, KeepWorldTransform;
};
