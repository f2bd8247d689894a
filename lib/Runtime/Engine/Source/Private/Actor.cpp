// The lifecycle of actors and their components.

#include "GameFramework/Actor.h"

#include "DeclaredOnly/Framework.h"
#include "Model/Reflection.h"

const FAttachmentTransformRules FAttachmentTransformRules::KeepRelativeTransform;
const FAttachmentTransformRules FAttachmentTransformRules::KeepWorldTransform;

MODEL_PROPERTIES(AActor, &AActor::RootComponent, &AActor::Owner, &AActor::Instigator, &AActor::Tags);

AActor *UActorComponent::GetOwner() const { return GetTypedOuter<AActor>(); }
ENetRole UActorComponent::GetOwnerRole() const { return GetOwner() ? GetOwner()->GetLocalRole() : ROLE_None; }

void UActorComponent::PostInitProperties() {
  Super::PostInitProperties();
  if (AActor *Owner = GetOwner())
    Owner->AddOwnedComponent(this);
}

void UActorComponent::RegisterComponent() {
  AActor *Owner = GetOwner();
  if (bRegistered || !ensureMsgf(Owner && GetWorld(), TEXT("%s has no world to register with"), *GetName()))
    return;
  if (!bHasBeenCreated && !Owner->HasAnyFlags(RF_WasLoaded))
    OnComponentCreated();
  OnRegister();
  checkf(bRegistered, TEXT("%s did not call Super::OnRegister"), *GetName());
  if (Owner->IsActorInitialized())
    RouteInitialize();
  if (Owner->HasActorBegunPlay() || Owner->IsActorBeginningPlay())
    RouteBeginPlay();
}

void UActorComponent::UnregisterComponent() {
  if (!bRegistered)
    return;
  OnUnregister();
  checkf(!bRegistered, TEXT("%s did not call Super::OnUnregister"), *GetName());
}

void UActorComponent::RouteInitialize() {
  if (bRegistered && bAutoActivate && !bIsActive)
    Activate();
  if (bRegistered && bWantsInitializeComponent && !bHasBeenInitialized)
    InitializeComponent();
}

void UActorComponent::RouteBeginPlay() {
  if (!bRegistered || bHasBegunPlay)
    return;
  BeginPlay();
  ensureAlwaysMsgf(bHasBegunPlay || !IsValid(this), TEXT("%s did not call Super::BeginPlay"), *GetName());
}

void UActorComponent::RouteEndPlay(EEndPlayReason::Type Reason) {
  if (bHasBegunPlay)
    EndPlay(Reason);
}

void UActorComponent::RouteUninitialize() {
  if (bHasBeenInitialized)
    UninitializeComponent();
}

void UActorComponent::TearDown(bool bDestroyingHierarchy) {
  RouteEndPlay(EEndPlayReason::Destroyed);
  RouteUninitialize();
  UnregisterComponent();
  if (bHasBeenCreated)
    OnComponentDestroyed(bDestroyingHierarchy);
  if (AActor *Owner = GetOwner())
    Owner->RemoveOwnedComponent(this);
}

void UActorComponent::DestroyComponent(bool /*bPromoteChildren*/) {
  if (!IsValid(this))
    return;
  bHasBeenCreated = true; // A loaded component is told of its destruction too.
  TearDown(false);
  MarkAsGarbage();
}

void UActorComponent::BeginDestroy() {
  TearDown(true);
  Super::BeginDestroy();
}

UWorld *AActor::GetWorld() const { return GetLevel() ? GetLevel()->GetWorld() : nullptr; }
ULevel *AActor::GetLevel() const { return Cast<ULevel>(GetOuter()); }
UGameInstance *AActor::GetGameInstance() const { return GetWorld() ? GetWorld()->GetGameInstance() : nullptr; }

FTimerManager &AActor::GetWorldTimerManager() const {
  checkf(GetWorld(), TEXT("%s has no world"), *GetName());
  return GetWorld()->GetTimerManager();
}

TArray<UActorComponent *> AActor::GetComponents() const {
  TArray<UActorComponent *> Components = OwnedComponents;
  Components.Remove(nullptr);
  return Components;
}

void AActor::AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector) {
  Collector.AddReferencedObjects(CastChecked<AActor>(InThis)->OwnedComponents);
}

void AActor::PostInitProperties() {
  Super::PostInitProperties();
  if (ULevel *Level = GetLevel())
    Level->Actors.Add(this);
}

void AActor::RegisterAllComponents() {
  for (UActorComponent *Component : GetComponents())
    Component->RegisterComponent();
  PostRegisterAllComponents();
}

void AActor::UnregisterAllComponents() {
  for (UActorComponent *Component : GetComponents())
    Component->UnregisterComponent();
}

void AActor::FinishSpawning(const FTransform &FinalTransform, bool /*bIsDefaultTransform*/,
                            const FComponentInstanceDataCache *, ESpawnActorScaleMethod) {
  if (!ensureAlwaysMsgf(bAwaitsFinishSpawning, TEXT("%s has finished spawning already"), *GetName()))
    return;
  bAwaitsFinishSpawning = false;
  Transform = FinalTransform;
  OnConstruction(Transform);
  if (!GetWorld()->HasBegunPlay())
    return;
  RouteInitialize();
  DispatchBeginPlay();
}

void AActor::RouteInitialize() {
  if (bActorInitialized || bAwaitsFinishSpawning || IsPendingKillPending())
    return;
  PreInitializeComponents();
  for (UActorComponent *Component : GetComponents())
    Component->RouteInitialize();
  PostInitializeComponents();
  UE_CLOG(!bActorInitialized && IsValid(this), LogTemp, Fatal, TEXT("%s did not call Super::PostInitializeComponents"),
          *GetName());
}

void AActor::DispatchBeginPlay() {
  if (!bActorInitialized || PlayState != EPlayState::NotBegun || IsPendingKillPending())
    return;
  PlayState = EPlayState::Beginning;
  BeginPlay();
  ensureAlwaysMsgf(PlayState != EPlayState::Beginning, TEXT("%s did not call Super::BeginPlay"), *GetName());
}

void AActor::BeginPlay() {
  for (UActorComponent *Component : GetComponents())
    Component->RouteBeginPlay();
  PlayState = EPlayState::Begun;
}

void AActor::RouteTick(float DeltaSeconds, ELevelTick TickType) {
  const auto IsOn = [](const FTickFunction &Function) {
    return Function.bCanEverTick && Function.bStartWithTickEnabled;
  };
  if (HasActorBegunPlay() && IsOn(PrimaryActorTick))
    Tick(DeltaSeconds);
  for (UActorComponent *Component : GetComponents())
    if (Component->HasBegunPlay() && IsOn(Component->PrimaryComponentTick))
      Component->TickComponent(DeltaSeconds, TickType, &Component->PrimaryComponentTick);
}

void AActor::RouteEndPlay(EEndPlayReason::Type Reason) {
  if (HasActorBegunPlay()) {
    EndPlay(Reason);
    ensureAlwaysMsgf(!HasActorBegunPlay(), TEXT("%s did not call Super::EndPlay"), *GetName());
  }
  for (UActorComponent *Component : GetComponents())
    Component->RouteUninitialize();
  bActorInitialized = false;
}

void AActor::EndPlay(const EEndPlayReason::Type EndPlayReason) {
  PlayState = EPlayState::NotBegun;
  OnEndPlay.Broadcast(this, EndPlayReason);
  for (UActorComponent *Component : GetComponents())
    Component->RouteEndPlay(EndPlayReason);
}

void AActor::Destroyed() {
  RouteEndPlay(EEndPlayReason::Destroyed);
  OnDestroyed.Broadcast(this);
}

bool AActor::Destroy(bool /*bNetForce*/, bool /*bShouldModifyLevel*/) {
  return GetWorld() && GetWorld()->DestroyActor(this);
}

void AActor::SetLifeSpan(float Seconds) {
  GetWorldTimerManager().SetTimer(LifeSpanTimer, this, &AActor::LifeSpanExpired, Seconds);
}
