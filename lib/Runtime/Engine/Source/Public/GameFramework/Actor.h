#pragma once

#include "Components/SceneComponent.h"

class AController;
class APawn;
class FTimerManager;
class UGameInstance;
class ULevel;
class UPrimitiveComponent;
struct FComponentInstanceDataCache;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FActorDestroyedSignature, AActor *, DestroyedActor)
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FActorEndPlaySignature, AActor *, Actor, EEndPlayReason::Type,
                                             EndPlayReason)
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FActorBeginOverlapSignature, AActor *, OverlappedActor, AActor *,
                                             OtherActor)

class AActor : public UObject {
  GENERATED_BODY()

  using UObject::UObject;
  /// The world of its level; null for a class default object.
  UWorld *GetWorld() const override;
  ULevel *GetLevel() const;
  UGameInstance *GetGameInstance() const;
  template <class T> T *GetGameInstance() const { return Cast<T>(GetGameInstance()); }
  FTimerManager &GetWorldTimerManager() const;
  AActor *GetOwner() const { return Owner; }
  template <class T> T *GetOwner() const { return Cast<T>(GetOwner()); }
  void SetOwner(AActor *NewOwner) { Owner = NewOwner; }
  APawn *GetInstigator() const { return Instigator; }

  ENetRole GetLocalRole() const { return Role; }
  void SetRole(ENetRole NewRole) { Role = NewRole; }
  bool HasAuthority() const { return Role == ROLE_Authority; }
  ENetMode GetNetMode() const { return HasAuthority() ? NM_Standalone : NM_Client; }
  const FTransform &GetActorTransform() const { return Transform; }
  FVector GetActorLocation() const { return Transform.GetLocation(); }
  FRotator GetActorRotation() const { return Transform.Rotator(); }
  void SetActorLocation(const FVector &Location) { Transform = FTransform(GetActorRotation(), Location); }
  bool IsHidden() const { return bHidden; }
  void SetActorHiddenInGame(bool bNewHidden) { bHidden = bNewHidden; }
  void SetActorTickEnabled(bool bEnabled) { PrimaryActorTick.bStartWithTickEnabled = bEnabled; }

  USceneComponent *GetRootComponent() const { return RootComponent; }
  void SetRootComponent(USceneComponent *NewRoot) { RootComponent = NewRoot; }
  /// A copy, since a component's lifecycle can add and remove others.
  TArray<UActorComponent *> GetComponents() const;
  template <class T> T *FindComponentByClass() const {
    for (UActorComponent *Component : GetComponents())
      if (T *Found = Cast<T>(Component))
        return Found;
    return nullptr;
  }
  template <class T> T *GetComponentByClass() const { return FindComponentByClass<T>(); }
  void AddOwnedComponent(UActorComponent *Component) { OwnedComponents.AddUnique(Component); }
  void RemoveOwnedComponent(UActorComponent *Component) { OwnedComponents.Remove(Component); }
  void AddInstanceComponent(UActorComponent *Component) { AddOwnedComponent(Component); }

  bool IsActorInitialized() const { return bActorInitialized; }
  bool HasActorBegunPlay() const { return PlayState == EPlayState::Begun; }
  bool IsActorBeginningPlay() const { return PlayState == EPlayState::Beginning; }
  bool IsActorBeingDestroyed() const { return bBeingDestroyed; }
  bool IsPendingKillPending() const { return bBeingDestroyed || !IsValid(this); }

  void FinishSpawning(const FTransform &FinalTransform, bool bIsDefaultTransform = false,
                      const FComponentInstanceDataCache * = nullptr,
                      ESpawnActorScaleMethod = ESpawnActorScaleMethod::OverrideRootScale);
  /// What the editor does on every edit.
  void RerunConstructionScripts() { OnConstruction(Transform); }
  bool Destroy(bool bNetForce = false, bool bShouldModifyLevel = true);
  void SetLifeSpan(float Seconds);

  virtual void PostActorCreated() {}
  virtual void OnConstruction(const FTransform &) {}
  virtual void PostRegisterAllComponents() {}
  virtual void PreInitializeComponents() {}
  virtual void PostInitializeComponents() { bActorInitialized = true; }
  virtual void Tick(float /*DeltaSeconds*/) {}
  virtual void Destroyed();
  virtual void LifeSpanExpired() { Destroy(); }
  virtual void NotifyActorBeginOverlap(AActor * /*OtherActor*/) {}
  virtual void NotifyActorEndOverlap(AActor * /*OtherActor*/) {}
  virtual void NotifyHit(UPrimitiveComponent * /*MyComp*/, AActor * /*Other*/, UPrimitiveComponent * /*OtherComp*/,
                         bool /*bSelfMoved*/, FVector /*HitLocation*/, FVector /*HitNormal*/, FVector /*NormalImpulse*/,
                         const FHitResult &) {}

  void PostInitProperties() override;
  bool CanBeInCluster() const override { return bCanBeInCluster; }
  static void AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector);

  FActorTickFunction PrimaryActorTick;
  FActorDestroyedSignature OnDestroyed;
  FActorEndPlaySignature OnEndPlay;
  FActorBeginOverlapSignature OnActorBeginOverlap;
  TArray<FName> Tags;

protected:
  virtual void BeginPlay();
  virtual void EndPlay(const EEndPlayReason::Type EndPlayReason);

  TObjectPtr<USceneComponent> RootComponent;
  bool bCanBeInCluster = false;
  bool bReplicates = false;

private:
  friend class UWorld;
  enum class EPlayState : uint8 { NotBegun, Beginning, Begun };

  // The steps that a world takes its actors through. Each does nothing unless it is due.
  void RegisterAllComponents();
  void RouteInitialize();
  void DispatchBeginPlay();
  void RouteTick(float DeltaSeconds, ELevelTick TickType);
  void RouteEndPlay(EEndPlayReason::Type Reason);
  void UnregisterAllComponents();

  TArray<UActorComponent *> OwnedComponents;
  AActor *Owner = nullptr;
  APawn *Instigator = nullptr;
  FTransform Transform;
  FTimerHandle LifeSpanTimer;
  ENetRole Role = ROLE_Authority;
  EPlayState PlayState = EPlayState::NotBegun;
  bool bAwaitsFinishSpawning = false;
  bool bActorInitialized = false;
  bool bBeingDestroyed = false;
  bool bHidden = false;
};

// Engine code gets these from its shared precompiled header.
#include "Engine/World.h"
