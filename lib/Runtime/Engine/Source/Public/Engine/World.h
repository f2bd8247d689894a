#pragma once

#include "GameFramework/Actor.h"
#include "Subsystems/Subsystem.h"
#include "TimerManager.h"

class AGameModeBase;
class AGameStateBase;
class APlayerController;

class ULevel : public UObject {
  GENERATED_BODY()

  static void AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector);

  TArray<AActor *> Actors;
};

struct FActorSpawnParameters {
  FName Name;
  AActor *Template = nullptr;
  AActor *Owner = nullptr;
  APawn *Instigator = nullptr;
  ULevel *OverrideLevel = nullptr;
  ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::Undefined;
  bool bDeferConstruction = false;
  bool bNoFail = false;
  EObjectFlags ObjectFlags = RF_Transactional;
};

DECLARE_MULTICAST_DELEGATE_OneParam(FOnActorSpawned, AActor *)

struct FWorldDelegates {
  using FWorldEvent = TMulticastDelegate<void(UWorld *)>;
  using FWorldCleanupEvent = TMulticastDelegate<void(UWorld *, bool /*bSessionEnded*/, bool /*bCleanupResources*/)>;

  static FWorldCleanupEvent OnWorldCleanup;
  static FWorldCleanupEvent OnPostWorldCleanup;
  static FWorldEvent OnWorldBeginTearDown;
};

class UWorld final : public UObject {
  GENERATED_BODY()

  UWorld *GetWorld() const override { return const_cast<UWorld *>(this); }
  bool IsGameWorld() const { return WorldType == EWorldType::Game || WorldType == EWorldType::PIE; }
  bool HasBegunPlay() const { return bBegunPlay; }
  bool IsPaused() const { return bPaused; }
  ENetMode GetNetMode() const { return NM_Standalone; }
  double GetTimeSeconds() const { return TimeSeconds; }
  UGameInstance *GetGameInstance() const { return OwningGameInstance; }
  template <class T> T *GetGameInstance() const { return Cast<T>(GetGameInstance()); }
  /// The game instance's, so timers survive a map change.
  FTimerManager &GetTimerManager() const;
  template <class T> T *GetSubsystem() const { return Subsystems.GetSubsystem<T>(); }

  /// Null for an abstract class, in a world that is ending, and for an actor that destroys itself at once.
  AActor *SpawnActor(UClass *Class, const FTransform *Transform = nullptr,
                     const FActorSpawnParameters &Parameters = {});
  template <class T> T *SpawnActor(const FActorSpawnParameters &Parameters = {}) {
    return SpawnActor<T>(T::StaticClass(), Parameters);
  }
  template <class T> T *SpawnActor(UClass *Class, const FActorSpawnParameters &Parameters = {}) {
    return SpawnActor<T>(Class, FTransform::Identity, Parameters);
  }
  template <class T>
  T *SpawnActor(const FVector &Location, const FRotator &Rotation, const FActorSpawnParameters &Parameters = {}) {
    return SpawnActor<T>(T::StaticClass(), Location, Rotation, Parameters);
  }
  template <class T>
  T *SpawnActor(UClass *Class, const FVector &Location, const FRotator &Rotation,
                const FActorSpawnParameters &Parameters = {}) {
    return SpawnActor<T>(Class, FTransform(Rotation, Location), Parameters);
  }
  template <class T>
  T *SpawnActor(UClass *Class, const FTransform &Transform, const FActorSpawnParameters &Parameters = {}) {
    return static_cast<T *>(SpawnActor(Class, &Transform, Parameters));
  }
  template <class T>
  T *SpawnActorDeferred(UClass *Class, const FTransform &Transform, AActor *Owner = nullptr,
                        APawn *Instigator = nullptr,
                        ESpawnActorCollisionHandlingMethod = ESpawnActorCollisionHandlingMethod::Undefined,
                        ESpawnActorScaleMethod = ESpawnActorScaleMethod::MultiplyWithRoot) {
    return SpawnActor<T>(Class, Transform, {.Owner = Owner, .Instigator = Instigator, .bDeferConstruction = true});
  }
  bool DestroyActor(AActor *Actor);
  FDelegateHandle AddOnActorSpawnedHandler(const FOnActorSpawned::FDelegate &Handler) {
    return OnActorSpawned.Add(Handler);
  }
  void RemoveOnActorSpawnedHandler(FDelegateHandle Handle) { OnActorSpawned.Remove(Handle); }

  void InitWorld();
  void BeginPlay();
  void Tick(ELevelTick TickType, float DeltaSeconds);
  /// Shows a level. One that was shown before brings the same actors back to life.
  void AddToWorld(ULevel *Level);
  /// Streams a level out. The next collection takes it, unless something holds it.
  void RemoveFromWorld(ULevel *Level);
  void EndPlay(EEndPlayReason::Type Reason);
  void CleanupWorld(bool bSessionEnded = true, bool bCleanupResources = true);
  static void AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector);

  // Declared only: the model has no players, game rules or collision.
  APlayerController *GetFirstPlayerController() const;
  AGameModeBase *GetAuthGameMode() const;
  template <class T> T *GetAuthGameMode() const { return Cast<T>(GetAuthGameMode()); }
  AGameStateBase *GetGameState() const;
  template <class T> T *GetGameState() const { return Cast<T>(GetGameState()); }
  bool LineTraceSingleByChannel(FHitResult &Hit, const FVector &Start, const FVector &End, ECollisionChannel) const;

  EWorldType::Type WorldType = EWorldType::None;
  ULevel *PersistentLevel = nullptr;
  UGameInstance *OwningGameInstance = nullptr;
  /// The widgets on screen, which the engine's viewport would hold.
  TArray<UObject *> ViewportWidgets;
  bool bPaused = false;
  bool bIsTearingDown = false;

private:
  /// A copy, since an actor's lifecycle can spawn and destroy others.
  TArray<AActor *> ShownActors() const;
  static void StartActors(const TArray<AActor *> &Actors);

  TArray<ULevel *> Levels;
  FSubsystemCollectionBase Subsystems;
  mutable FTimerManager OwnTimerManager;
  FOnActorSpawned OnActorSpawned;
  double TimeSeconds = 0;
  bool bBegunPlay = false;
};

extern UWorld *GWorld;

// Engine code gets this from its shared precompiled header.
#include "Engine/GameInstance.h"
