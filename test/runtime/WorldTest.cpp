// The order of the engine model's lifecycles, and its callbacks.

#include "RuntimeTest.h"

using UE::Model::LoadFromDisk;
using UE::Model::LoadLevel;

#define NOTES(Prefix, Method, Parameters, Arguments)                                                                   \
  void Method Parameters override {                                                                                    \
    if (!IsTemplate())                                                                                                 \
      RuntimeTest::note(Prefix #Method);                                                                               \
    Super::Method Arguments;                                                                                           \
  }

namespace {
class UPart : public UActorComponent {
  GENERATED_BODY()

  UPart() { bWantsInitializeComponent = true; }
  NOTES("Part.", OnRegister, (), ())
  NOTES("Part.", InitializeComponent, (), ())
  NOTES("Part.", BeginPlay, (), ())
  NOTES("Part.", EndPlay, (EEndPlayReason::Type Reason), (Reason))
  NOTES("Part.", UninitializeComponent, (), ())
  NOTES("Part.", OnUnregister, (), ())
};

class AStage : public AActor {
  GENERATED_BODY()

  AStage() { CreateDefaultSubobject<UPart>("Part"); }
  NOTES("", PostLoad, (), ())
  NOTES("", PostDuplicate, (bool bForPlay), (bForPlay))
  NOTES("", PostActorCreated, (), ())
  NOTES("", OnConstruction, (const FTransform &At), (At))
  NOTES("", PreInitializeComponents, (), ())
  NOTES("", PostInitializeComponents, (), ())
  NOTES("", BeginPlay, (), ())
  NOTES("", Destroyed, (), ())
  void EndPlay(EEndPlayReason::Type Reason) override {
    RuntimeTest::note("EndPlay(" + std::to_string(Reason) + ")");
    Super::EndPlay(Reason);
  }
  void Ring() { RuntimeTest::note("Ring"); }
  void Mourn(AActor *) { RuntimeTest::note("OnDestroyed"); }

  int32 Visits = 0;
};

class UGame : public UGameInstance {
  GENERATED_BODY()
  NOTES("Game.", Shutdown, (), ())
};

class UPerGame : public UGameInstanceSubsystem {
  GENERATED_BODY()
  NOTES("PerGame.", Deinitialize, (), ())
};

class UPerWorld : public UWorldSubsystem {
  GENERATED_BODY()
  NOTES("PerWorld.", Initialize, (FSubsystemCollectionBase & Collection), (Collection))
  NOTES("PerWorld.", OnWorldBeginPlay, (UWorld & World), (World))
  NOTES("PerWorld.", Deinitialize, (), ())
};

class UPanel : public UUserWidget {
  GENERATED_BODY()
  NOTES("", NativeOnInitialized, (), ())
  NOTES("", NativeConstruct, (), ())
  NOTES("", NativeDestruct, (), ())
};

struct FTicker : FTickableGameObject {
  explicit FTicker(TFunction<void()> InBody) : Body(MoveTemp(InBody)) {}
  void Tick(float) override { Body(); }
  TStatId GetStatId() const override { return {}; }
  TFunction<void()> Body;
};

const std::string Start =
    "PreInitializeComponents Part.InitializeComponent PostInitializeComponents BeginPlay Part.BeginPlay";

std::string ending(EEndPlayReason::Type Reason) {
  return "EndPlay(" + std::to_string(Reason) + ") Part.EndPlay Part.UninitializeComponent";
}

class Worlds : public RuntimeTest {
protected:
  AStage *spawn() {
    AStage *Actor = world()->SpawnActor<AStage>();
    takeEvents();
    return Actor;
  }
  AStage *streamIn() {
    AStage *Actor = LoadFromDisk<AStage>(LoadLevel(world()));
    world()->AddToWorld(Actor->GetLevel());
    return Actor;
  }
  AStage *spawnDeferred() { return world()->SpawnActorDeferred<AStage>(AStage::StaticClass(), FTransform::Identity); }
  void restartWithSubsystems(bool bEditor) {
    restart({.bEditor = bEditor,
             .GameInstanceClass = UGame::StaticClass(),
             .Subsystems = {UPerGame::StaticClass(), UPerWorld::StaticClass()}});
  }
};
} // namespace

TEST_F(Worlds, SpawnPath) {
  world()->AddOnActorSpawnedHandler(FOnActorSpawned::FDelegate::CreateLambda([](AActor *) { note("OnActorSpawned"); }));
  world()->SpawnActor<AStage>();
  EXPECT_EQ(takeEvents(), "Part.OnRegister PostActorCreated OnConstruction " + Start + " OnActorSpawned");
}

TEST_F(Worlds, LoadPath) {
  streamIn();
  EXPECT_EQ(takeEvents(), "PostLoad Part.OnRegister " + Start);
}

TEST_F(Worlds, DuplicatePath) {
  const AStage *Original = spawn();
  ULevel *Level = LoadLevel(world());
  EXPECT_EQ(DuplicateObject(Original, Level)->GetComponents().Num(), 1);
  world()->AddToWorld(Level);
  EXPECT_EQ(takeEvents(), "PostDuplicate PostLoad Part.OnRegister " + Start);
}

TEST_F(Worlds, DeferredSpawnWaitsAndFinishesOnce) {
  AStage *Actor = spawnDeferred();
  Session->Tick(1.f);
  EXPECT_EQ(takeEvents(), "Part.OnRegister PostActorCreated");
  Actor->FinishSpawning(FTransform::Identity);
  EXPECT_EQ(takeEvents(), "OnConstruction " + Start);
  Actor->FinishSpawning(FTransform::Identity);
  EXPECT_NE(takeDiagnostics().find("has finished spawning already"), std::string::npos);
}

TEST_F(Worlds, NoEndPlayWithoutBeginPlay) {
  spawnDeferred()->Destroy();
  collect();
  EXPECT_EQ(takeEvents(), "Part.OnRegister PostActorCreated Destroyed Part.OnUnregister");
}

TEST_F(Worlds, DestroyMarksTheActorAndComponentsButNoOtherInner) {
  AStage *Actor = spawn();
  const UObject *Inner = NewObject<UObject>(Actor);
  Actor->OnDestroyed.AddDynamic(Actor, &AStage::Mourn);
  Actor->Destroy();
  EXPECT_EQ(takeEvents(), "Destroyed " + ending(EEndPlayReason::Destroyed) + " OnDestroyed Part.OnUnregister");
  EXPECT_FALSE(IsValid(Actor));
  EXPECT_FALSE(IsValid(Actor->FindComponentByClass<UPart>()));
  EXPECT_TRUE(IsValid(Inner));
}

TEST_F(Worlds, LifeSpanEndsInDestroy) {
  AStage *Actor = spawn();
  Actor->SetLifeSpan(2.f);
  Session->Tick(1.f);
  EXPECT_TRUE(IsValid(Actor));
  Session->Tick(1.f);
  EXPECT_FALSE(IsValid(Actor));
}

TEST_F(Worlds, StreamingOutEndsPlayWithoutDestroyed) {
  AStage *Actor = streamIn();
  const FWeakObjectPtr Watch(Actor);
  takeEvents();
  world()->RemoveFromWorld(Actor->GetLevel());
  EXPECT_EQ(takeEvents(), ending(EEndPlayReason::RemovedFromWorld) + " Part.OnUnregister");
  EXPECT_EQ(Actor->GetWorld(), world());
  collect();
  EXPECT_FALSE(Watch.IsValid());
}

TEST_F(Worlds, LevelShownAgainResurrectsTheSameActor) {
  AStage *Actor = streamIn();
  const TStrongObjectPtr<ULevel> Hidden(Actor->GetLevel());
  Actor->Visits = 7;
  world()->RemoveFromWorld(Hidden.Get());
  collect();
  takeEvents();
  world()->AddToWorld(Hidden.Get());
  EXPECT_EQ(takeEvents(), "Part.OnRegister " + Start);
  EXPECT_EQ(Actor->Visits, 7);
}

TEST_F(Worlds, MapChangeSparesTheGameInstance) {
  restartWithSubsystems(false);
  const FWeakObjectPtr Old(spawn()->GetWorld());
  Session->Travel();
  EXPECT_EQ(takeEvents(), ending(EEndPlayReason::LevelTransition) +
                              " Part.OnUnregister PerWorld.Deinitialize PerWorld.Initialize PerWorld.OnWorldBeginPlay");
  EXPECT_EQ(Old.Get(/*bEvenIfGarbage=*/true), nullptr);
  EXPECT_EQ(world()->GetGameInstance()->GetSubsystem<UPerGame>()->GetWorld(), world());
}

TEST_F(Worlds, SeamlessTravelKeepsAnActorInPlay) {
  AStage *Actor = spawn();
  Session->Travel({Actor});
  EXPECT_EQ(takeEvents(), "");
  EXPECT_EQ(Actor->GetWorld(), world());
}

TEST_F(Worlds, GameEndsWithActorsThenGameInstanceThenWorld) {
  for (const bool bEditor : {true, false}) {
    restartWithSubsystems(bEditor);
    spawn();
    FWorldDelegates::OnWorldCleanup.AddWeakLambda(world(), [](UWorld *, bool, bool) { note("OnWorldCleanup"); });
    Session->EndGame();
    EXPECT_EQ(takeEvents(),
              ending(bEditor ? EEndPlayReason::EndPlayInEditor : EEndPlayReason::Quit) +
                  " Game.Shutdown PerGame.Deinitialize OnWorldCleanup Part.OnUnregister PerWorld.Deinitialize");
  }
}

TEST_F(Worlds, ComponentAddedInPlayCatchesUpAndEndsAlone) {
  UPart *Part = NewObject<UPart>(spawn());
  collect();
  Part->RegisterComponent();
  EXPECT_EQ(takeEvents(), "Part.OnRegister Part.InitializeComponent Part.BeginPlay");
  Part->DestroyComponent();
  EXPECT_EQ(takeEvents(), "Part.EndPlay Part.UninitializeComponent Part.OnUnregister");
}

TEST_F(Worlds, CollectionEndsAComponentButNotItsActor) {
  spawn()->MarkAsGarbage();
  collect();
  EXPECT_EQ(takeEvents(), "Part.EndPlay Part.UninitializeComponent Part.OnUnregister");
}

TEST_F(Worlds, SkippingSuperBeginPlayEnsures) {
  struct ASkipsSuper : AActor {
    GENERATED_BODY()
    void BeginPlay() override {}
  };
  world()->SpawnActor<ASkipsSuper>({.Name = "Lazy"});
  EXPECT_EQ(takeDiagnostics(), "Ensure: Lazy did not call Super::BeginPlay\n");
}

TEST_F(Worlds, WidgetConstructsOnEachAddition) {
  UPanel *Panel = CreateWidget<UPanel>(world());
  Panel->AddToViewport();
  collect();
  Panel->RemoveFromParent();
  Panel->AddToViewport();
  EXPECT_EQ(takeEvents(), "NativeOnInitialized NativeConstruct NativeDestruct NativeConstruct");
}

TEST_F(Worlds, WeakBindingsEndWithTheirObjectAndLambdasWithTheirHandle) {
  AStage *Actor = spawn();
  FSimpleMulticastDelegate Bell;
  Bell.AddUObject(Actor, &AStage::Ring);
  Bell.AddWeakLambda(Actor, [] { note("Weak"); });
  const FDelegateHandle Plain = Bell.AddLambda([](int32 Payload) { note(std::to_string(Payload)); }, 7);
  Bell.Broadcast();
  EXPECT_EQ(takeEvents(), "Ring Weak 7");
  Actor->MarkAsGarbage();
  Bell.Broadcast();
  EXPECT_EQ(takeEvents(), "7");
  EXPECT_EQ(Bell.RemoveAll(Actor), 2);
  EXPECT_TRUE(Bell.Remove(Plain));
  EXPECT_FALSE(Bell.IsBound());
}

TEST_F(Worlds, SharedBindingsEndWithTheLastReference) {
  struct FListener : TSharedFromThis<FListener> {
    void Hear() { note("Heard"); }
  };
  TSharedPtr<FListener> Listener = MakeShared<FListener>();
  const FSimpleDelegate Call = FSimpleDelegate::CreateSP(Listener.Get(), &FListener::Hear);
  EXPECT_TRUE(Call.ExecuteIfBound());
  Listener.Reset();
  EXPECT_FALSE(Call.ExecuteIfBound());
}

TEST_F(Worlds, SameDynamicBindingTwiceEnsuresUnlessUnique) {
  AStage *Actor = spawn();
  Actor->OnDestroyed.AddDynamic(Actor, &AStage::Mourn);
  Actor->OnDestroyed.AddUniqueDynamic(Actor, &AStage::Mourn);
  Actor->OnDestroyed.RemoveDynamic(Actor, &AStage::Mourn);
  EXPECT_FALSE(Actor->OnDestroyed.IsBound());
  Actor->OnDestroyed.AddDynamic(Actor, &AStage::Mourn);
  Actor->OnDestroyed.AddDynamic(Actor, &AStage::Mourn);
  EXPECT_EQ(takeDiagnostics(), "Ensure: Mourn is already bound\n");
}

TEST_F(Worlds, LambdaTimerOutlivesItsObjectAndTheMap) {
  AStage *Actor = spawn();
  FTimerManager &Timers = world()->GetTimerManager();
  FTimerHandle Method, Lambda;
  Timers.SetTimer(Method, Actor, &AStage::Ring, 1.f, true);
  Timers.SetTimer(Lambda, [] { note("Lambda"); }, 2.f, true);
  Session->Tick(2.f);
  EXPECT_EQ(takeEvents(), "Ring Ring Lambda");
  Timers.ClearAllTimersForObject(Actor);
  EXPECT_FALSE(Timers.IsTimerActive(Method));
  Session->Travel();
  takeEvents();
  Session->Tick(2.f);
  Timers.ClearTimer(Lambda);
  Session->Tick(2.f);
  EXPECT_EQ(takeEvents(), "Lambda");
}

TEST_F(Worlds, TickablesJoinAtTheNextPassAndLeaveAtOnce) {
  std::optional<FTicker> Removed, Added;
  const FTicker First([&] {
    Removed.reset();
    if (!Added)
      Added.emplace([] { note("Added"); });
  });
  Removed.emplace([] { note("Removed"); });
  Session->Tick(1.f);
  EXPECT_EQ(takeEvents(), "");
  Session->Tick(1.f);
  EXPECT_EQ(takeEvents(), "Added");
}

TEST_F(Worlds, DefaultTickableRegistersItsClassDefaultObject) {
  struct UNaive : UObject, FTickableGameObject {
    GENERATED_BODY()
    void Tick(float) override { note(*GetName()); }
    TStatId GetStatId() const override { return {}; }
  };
  GetDefault<UNaive>();
  Session->Tick(1.f);
  EXPECT_EQ(takeEvents(), "Default__Naive");
}
