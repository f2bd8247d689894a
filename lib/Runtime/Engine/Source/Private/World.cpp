// Worlds and what lives in them: levels, subsystems and widgets.

#include "Blueprint/UserWidget.h"
#include "Engine/Engine.h"
#include "Subsystems/WorldSubsystem.h"

FWorldDelegates::FWorldCleanupEvent FWorldDelegates::OnWorldCleanup;
FWorldDelegates::FWorldCleanupEvent FWorldDelegates::OnPostWorldCleanup;
FWorldDelegates::FWorldEvent FWorldDelegates::OnWorldBeginTearDown;

void ULevel::AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector) {
  TArray<AActor *> &Actors = CastChecked<ULevel>(InThis)->Actors;
  Collector.AddReferencedObjects(Actors);
  Actors.Remove(nullptr);
}

void UWorld::AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector) {
  UWorld *World = CastChecked<UWorld>(InThis);
  Collector.AddReferencedObjects(World->Levels);
  Collector.AddReferencedObjects(World->Subsystems.Instances);
  Collector.AddReferencedObjects(World->ViewportWidgets);
  Collector.AddReferencedObject(World->OwningGameInstance);
}

FTimerManager &UWorld::GetTimerManager() const {
  return OwningGameInstance ? OwningGameInstance->GetTimerManager() : OwnTimerManager;
}

TArray<AActor *> UWorld::ShownActors() const {
  TArray<AActor *> Actors;
  for (const ULevel *Level : Levels)
    Actors.Append(Level->Actors);
  return Actors;
}

void UWorld::InitWorld() {
  PersistentLevel = NewObject<ULevel>(this, TEXT("PersistentLevel"));
  Levels.Add(PersistentLevel);
  Subsystems.Initialize(this, UWorldSubsystem::StaticClass());
  for (USubsystem *Subsystem : Subsystems.Instances)
    CastChecked<UWorldSubsystem>(Subsystem)->PostInitialize();
}

void UWorld::StartActors(const TArray<AActor *> &Actors) {
  // No actor begins play before all of its level are initialized.
  for (AActor *Actor : Actors)
    Actor->RegisterAllComponents();
  for (AActor *Actor : Actors)
    Actor->RouteInitialize();
  for (AActor *Actor : Actors)
    Actor->DispatchBeginPlay();
}

void UWorld::BeginPlay() {
  for (USubsystem *Subsystem : Subsystems.Instances)
    CastChecked<UWorldSubsystem>(Subsystem)->OnWorldBeginPlay(*this);
  bBegunPlay = true;
  StartActors(ShownActors());
}

void UWorld::AddToWorld(ULevel *Level) {
  Levels.AddUnique(Level);
  if (bBegunPlay)
    StartActors(TArray(Level->Actors));
}

void UWorld::RemoveFromWorld(ULevel *Level) {
  check(Level != PersistentLevel);
  for (AActor *Actor : TArray(Level->Actors)) {
    Actor->RouteEndPlay(EEndPlayReason::RemovedFromWorld);
    Actor->UnregisterAllComponents();
  }
  Levels.Remove(Level);
}

AActor *UWorld::SpawnActor(UClass *Class, const FTransform *Transform, const FActorSpawnParameters &Parameters) {
  if (!Class || Class->HasAnyClassFlags(CLASS_Abstract) || bIsTearingDown)
    return nullptr;
  ULevel *OwnersLevel = Parameters.Owner ? Parameters.Owner->GetLevel() : PersistentLevel;
  AActor *Actor = NewObject<AActor>(Parameters.OverrideLevel ? Parameters.OverrideLevel : OwnersLevel, Class,
                                    Parameters.Name, Parameters.ObjectFlags, Parameters.Template);
  Actor->Owner = Parameters.Owner;
  Actor->Instigator = Parameters.Instigator;
  Actor->Transform = Transform ? *Transform : FTransform::Identity;
  Actor->bAwaitsFinishSpawning = true;
  Actor->RegisterAllComponents();
  Actor->PostActorCreated();
  if (!Parameters.bDeferConstruction)
    Actor->FinishSpawning(Actor->Transform);
  if (!IsValid(Actor) && !Parameters.bNoFail)
    return nullptr;
  OnActorSpawned.Broadcast(Actor);
  return Actor;
}

bool UWorld::DestroyActor(AActor *Actor) {
  if (Actor->IsPendingKillPending())
    return true;
  Actor->bBeingDestroyed = true;
  Actor->Destroyed();
  Actor->GetLevel()->Actors.Remove(Actor);
  Actor->UnregisterAllComponents();
  Actor->MarkAsGarbage();
  for (UActorComponent *Component : Actor->GetComponents()) {
    Component->OnComponentDestroyed(true);
    Component->MarkAsGarbage();
  }
  return true;
}

void UWorld::Tick(ELevelTick TickType, float DeltaSeconds) {
  if (!bPaused && TickType == LEVELTICK_All) {
    TimeSeconds += DeltaSeconds;
    for (AActor *Actor : ShownActors())
      Actor->RouteTick(DeltaSeconds, TickType);
    GetTimerManager().Tick(DeltaSeconds);
  }
  FTickableGameObject::TickObjects(this, TickType, bPaused, DeltaSeconds);
}

void UWorld::EndPlay(EEndPlayReason::Type Reason) {
  bIsTearingDown = true;
  FWorldDelegates::OnWorldBeginTearDown.Broadcast(this);
  for (UObject *Widget : TArray(ViewportWidgets))
    if (Widget)
      CastChecked<UWidget>(Widget)->RemoveFromParent();
  for (AActor *Actor : ShownActors())
    Actor->RouteEndPlay(Reason);
  for (USubsystem *Subsystem : Subsystems.Instances)
    CastChecked<UWorldSubsystem>(Subsystem)->OnWorldEndPlay(*this);
  bBegunPlay = false;
}

void UWorld::CleanupWorld(bool bSessionEnded, bool bCleanupResources) {
  FWorldDelegates::OnWorldCleanup.Broadcast(this, bSessionEnded, bCleanupResources);
  for (AActor *Actor : ShownActors())
    Actor->UnregisterAllComponents();
  Subsystems.Deinitialize();
  FWorldDelegates::OnPostWorldCleanup.Broadcast(this, bSessionEnded, bCleanupResources);
}

void FSubsystemCollectionBase::Initialize(UObject *InOuter, const UClass *Kind) {
  Outer = InOuter;
  for (UClass *Class : GEngine->SubsystemClasses)
    if (Class->IsChildOf(Kind))
      InitializeDependency(Class);
}

USubsystem *FSubsystemCollectionBase::InitializeDependency(UClass *Class) {
  if (USubsystem *Existing = GetSubsystem(Class))
    return Existing;
  if (!Class->GetDefaultObject<USubsystem>()->ShouldCreateSubsystem(Outer))
    return nullptr;
  USubsystem *Subsystem = NewObject<USubsystem>(Outer, Class);
  Instances.Add(Subsystem);
  Subsystem->Initialize(*this);
  return Subsystem;
}

USubsystem *FSubsystemCollectionBase::GetSubsystem(const UClass *Class) const {
  USubsystem **Found = Instances.FindByPredicate([&](const USubsystem *Subsystem) { return Subsystem->IsA(Class); });
  return Found ? *Found : nullptr;
}

void FSubsystemCollectionBase::Deinitialize() {
  while (!Instances.IsEmpty())
    Instances.Pop()->Deinitialize();
}

void UTickableWorldSubsystem::Initialize(FSubsystemCollectionBase &) {
  bInitialized = true;
  SetTickableTickType(GetTickableTickType());
}

void UTickableWorldSubsystem::Deinitialize() {
  checkf(bInitialized, TEXT("%s did not call Super::Initialize"), *GetName());
  bInitialized = false;
  SetTickableTickType(ETickableTickType::Never);
}

void UTickableWorldSubsystem::BeginDestroy() {
  ensureAlwaysMsgf(!bInitialized, TEXT("%s did not call Super::Deinitialize"), *GetName());
  Super::BeginDestroy();
}

bool UUserWidget::Initialize() {
  NativeOnInitialized();
  return true;
}

bool UUserWidget::IsInViewport() const { return GetWorld() && GetWorld()->ViewportWidgets.Contains(this); }

void UUserWidget::AddToViewport(int32 /*ZOrder*/) {
  if (!GetWorld() || IsInViewport())
    return;
  GetWorld()->ViewportWidgets.Add(this);
  NativePreConstruct();
  NativeConstruct();
}

void UUserWidget::RemoveFromParent() {
  if (!IsInViewport())
    return;
  GetWorld()->ViewportWidgets.Remove(this);
  NativeDestruct();
}
