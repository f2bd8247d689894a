#include "Objects/SCTickableObject.h"

#include "Engine/World.h"
#include "StillCookingCore.h"

// Constructors also run for class default objects and on loading threads, where nothing may join the tick list.
USCTickableObject::USCTickableObject() : FTickableGameObject(ETickableTickType::Never) {}

void USCTickableObject::PostInitProperties() {
  Super::PostInitProperties();
  bWantsTick = bStartTickingOnInitialize;
}

void USCTickableObject::Initialize() {
  if (!ensureAlwaysMsgf(!bInitialized, TEXT("%s is already initialized; call Shutdown before initializing it again"),
                        *GetName()))
    return;
  UWorld *World = GetWorld();
  if (!World) {
    UE_LOG(LogStillCooking, Error, TEXT("%s cannot be initialized, because its outer has no world"), *GetName());
    return;
  }
  RememberedWorld = World;
  AccumulatedTime = 0.f;
  bInitialized = true;
  WorldCleanupHandle = FWorldDelegates::OnWorldCleanup.AddUObject(this, &USCTickableObject::HandleWorldCleanup);
  ReceiveInitialize();
  ApplyTickIntent();
}

void USCTickableObject::Shutdown() {
  if (!bInitialized)
    return;
  SetTickableTickType(ETickableTickType::Never);
  ReceiveShutdown();
  UnbindFromWorldCleanup();
  bInitialized = false;
  bWantsTick = bStartTickingOnInitialize;
  RememberedWorld.Reset();
}

void USCTickableObject::BeginDestroy() {
  UnbindFromWorldCleanup();
  SetTickableTickType(ETickableTickType::Never);
  bWantsTick = false;
  // The object is unreachable by now, so it is too late to fire the Shutdown event on the owner's behalf.
  ensureAlwaysMsgf(!bInitialized, TEXT("%s was collected while initialized; its owner must hold it and call Shutdown"),
                   *GetName());
  Super::BeginDestroy();
}

void USCTickableObject::HandleWorldCleanup(UWorld *World, bool /*bSessionEnded*/, bool /*bCleanupResources*/) {
  if (World == RememberedWorld.Get())
    Shutdown();
}

void USCTickableObject::UnbindFromWorldCleanup() {
  FWorldDelegates::OnWorldCleanup.Remove(WorldCleanupHandle);
  WorldCleanupHandle.Reset();
}

UWorld *USCTickableObject::GetWorld() const {
  UWorld *World = RememberedWorld.Get();
  return World ? World : Super::GetWorld();
}

void USCTickableObject::EnableTick() {
  bWantsTick = true;
  ApplyTickIntent();
}

void USCTickableObject::DisableTick() {
  bWantsTick = false;
  ApplyTickIntent();
}

void USCTickableObject::ApplyTickIntent() {
  if (bInitialized)
    SetTickableTickType(bWantsTick ? ETickableTickType::Conditional : ETickableTickType::Never);
}

void USCTickableObject::SetTickInterval(float NewTickInterval) {
  if (TickInterval <= 0.f && NewTickInterval > 0.f)
    AccumulatedTime = 0.f;
  TickInterval = FMath::Max(NewTickInterval, 0.f);
}

void USCTickableObject::Tick(float DeltaTime) {
  if (TickInterval <= 0.f) {
    ReceiveTick(DeltaTime);
    return;
  }
  const float Total = AccumulatedTime + DeltaTime;
  AccumulatedTime = FMath::Fmod(Total, TickInterval);
  // The event comes last, because it may shut the object down or start it afresh.
  if (Total >= TickInterval)
    ReceiveTick(Total - AccumulatedTime);
}

bool USCTickableObject::IsTickable() const {
  return bInitialized && bWantsTick && RememberedWorld.IsValid() && IsValid(this);
}

ETickableTickType USCTickableObject::GetTickableTickType() const {
  return IsTemplate() || !bInitialized ? ETickableTickType::Never : ETickableTickType::Conditional;
}

UWorld *USCTickableObject::GetTickableGameObjectWorld() const { return RememberedWorld.Get(); }

TStatId USCTickableObject::GetStatId() const {
  RETURN_QUICK_DECLARE_CYCLE_STAT(USCTickableObject, STATGROUP_Tickables);
}

void USCTickableObject::ReceiveInitialize_Implementation() {}

void USCTickableObject::ReceiveTick_Implementation(float /*DeltaTime*/) {}

void USCTickableObject::ReceiveShutdown_Implementation() {}
