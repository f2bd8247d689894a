// The engine, the game instance, and the order in which maps and games begin and end.

#include "Model/Session.h"

#include "ObjectTable.h"
#include "Subsystems/EngineSubsystem.h"
#include "Subsystems/GameInstanceSubsystem.h"
#include "Tickable.h"

using namespace UE::Model;

UEngine *GEngine = nullptr;
UWorld *GWorld = nullptr;

void UEngine::AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector) {
  UEngine *Engine = CastChecked<UEngine>(InThis);
  Collector.AddReferencedObject(Engine->GameInstance);
  Collector.AddReferencedObjects(Engine->Subsystems.Instances);
  Collector.AddReferencedObjects(Engine->Worlds);
  Engine->Worlds.Remove(nullptr);
}

void UGameInstance::Init() { Subsystems.Initialize(this, UGameInstanceSubsystem::StaticClass()); }
void UGameInstance::Shutdown() { Subsystems.Deinitialize(); }

void UGameInstance::AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector) {
  UGameInstance *Instance = CastChecked<UGameInstance>(InThis);
  Collector.AddReferencedObject(Instance->CurrentWorld);
  Collector.AddReferencedObjects(Instance->Subsystems.Instances);
}

static EWorldType::Type GameWorldType() { return GIsEditor ? EWorldType::PIE : EWorldType::Game; }

FSession::FSession(const FSessionSettings &Settings) {
  checkf(!GEngine, TEXT("a session is running already"));
  ForgetDiagnostics();
  GIsEditor = Settings.bEditor;
  SetGarbageElimination(Settings.bGarbageElimination);
  GEngine = NewObject<UEngine>();
  GEngine->AddToRoot();
  GEngine->SubsystemClasses = Settings.Subsystems;
  GEngine->Subsystems.Initialize(GEngine, UEngineSubsystem::StaticClass());
  GEngine->GameInstance = NewObject<UGameInstance>(GEngine, Settings.GameInstanceClass);
  UWorld *World = CreateWorld(GameWorldType());
  GetGameInstance()->Init();
  World->BeginPlay();
  GetGameInstance()->OnStart();
}

FSession::~FSession() {
  EndGame();
  for (UWorld *World : TArray(GEngine->Worlds))
    DestroyWorld(World);
  GEngine->Subsystems.Deinitialize();
  DestroyAllObjects();
  GEngine = nullptr;
  GIsEditor = false;
}

UWorld *FSession::CreateWorld(EWorldType::Type Type) {
  UWorld *World = NewObject<UWorld>(CreatePackage(TEXT("/Game/Maps")));
  World->WorldType = Type;
  GEngine->Worlds.Add(World);
  if (World->IsGameWorld() && GetGameInstance() && !GetWorld()) {
    World->OwningGameInstance = GetGameInstance();
    GetGameInstance()->CurrentWorld = GWorld = World;
  }
  World->InitWorld();
  return World;
}

void FSession::DestroyWorld(UWorld *World) {
  World->CleanupWorld();
  GEngine->Worlds.Remove(World);
  TArray<UObject *> Contents = {World};
  GetObjectsWithOuter(World, Contents);
  for (UObject *Object : Contents)
    if (!Object->IsRooted())
      Object->MarkAsGarbage();
}

void FSession::Tick(float DeltaSeconds) {
  for (UWorld *World : TArray(GEngine->Worlds))
    World->Tick(World->IsGameWorld() ? LEVELTICK_All : LEVELTICK_ViewportsOnly, DeltaSeconds);
  FTickableGameObject::TickObjects(nullptr, LEVELTICK_All, false, DeltaSeconds);
  IncrementalPurgeGarbage(true);
}

void FSession::Travel(const TArray<AActor *> &SeamlessActors) {
  UWorld *Old = GetWorld();
  // The kept actors wait in a level of their own, as they would in the transition map.
  ULevel *Transition = NewObject<ULevel>();
  const auto MoveKeptTo = [&](ULevel *Level) {
    for (AActor *Actor : SeamlessActors) {
      Actor->GetLevel()->Actors.Remove(Actor);
      Actor->Rename(nullptr, Level);
      Level->Actors.Add(Actor);
    }
  };
  MoveKeptTo(Transition);
  Old->EndPlay(EEndPlayReason::LevelTransition);
  DestroyWorld(Old);
  GetGameInstance()->CurrentWorld = GWorld = nullptr;
  const FSharedCount Held = HoldStrongly(Transition);
  CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
  UWorld *New = CreateWorld(GameWorldType());
  MoveKeptTo(New->PersistentLevel);
  New->BeginPlay();
}

void FSession::EndGame() {
  if (!GetGameInstance())
    return;
  UWorld *World = GetWorld();
  if (World)
    World->EndPlay(GIsEditor ? EEndPlayReason::EndPlayInEditor : EEndPlayReason::Quit);
  GetGameInstance()->Shutdown();
  if (World)
    DestroyWorld(World);
  GetGameInstance()->CurrentWorld = GWorld = nullptr;
  GEngine->GameInstance = nullptr;
}

ULevel *UE::Model::LoadLevel(UWorld *World) { return NewObject<ULevel>(World); }
