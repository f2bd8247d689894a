// The contract of the reference USCTickableObject.

#include "Objects/SCTickableObject.h"
#include "RuntimeTest.h"

#include <algorithm>

using UE::Model::RegisteredTickType;

namespace {
/// Notes its events, and runs in each whatever the test has put there.
class UProbe : public USCTickableObject {
  GENERATED_BODY()

  using Super::GetTickableTickType;
  using Super::IsTickable;
  TFunction<void()> OnInitialize, OnTick, OnShutdown;

protected:
  void ReceiveInitialize_Implementation() override { fire("Initialize", OnInitialize); }
  void ReceiveTick_Implementation(float DeltaTime) override { fire(*FString::Printf("Tick(%g)", DeltaTime), OnTick); }
  void ReceiveShutdown_Implementation() override { fire("Shutdown", OnShutdown); }

private:
  static void fire(const std::string &Event, const TFunction<void()> &Hook) {
    RuntimeTest::note(Event);
    if (Hook)
      Hook();
  }
};

class UStartsIdle : public UProbe {
  GENERATED_BODY()
  UStartsIdle() { bStartTickingOnInitialize = false; }
};

class UDisablesInConstructor : public UProbe {
  GENERATED_BODY()
  UDisablesInConstructor() { DisableTick(); }
};

class UEnablesInConstructor : public UStartsIdle {
  GENERATED_BODY()
  UEnablesInConstructor() { EnableTick(); }
};

class UAsksForNever : public UProbe {
  GENERATED_BODY()
  ETickableTickType GetTickableTickType() const override { return ETickableTickType::Never; }
};

class AOwner : public AActor {
  GENERATED_BODY()

  void EndPlay(EEndPlayReason::Type Reason) override {
    RuntimeTest::note("EndPlay");
    Super::EndPlay(Reason);
  }

  UPROPERTY()
  TArray<TObjectPtr<UProbe>> Probes;
};

class AInitializesInConstructor : public AOwner {
  GENERATED_BODY()
  AInitializesInConstructor() { Probes.Add_GetRef(CreateDefaultSubobject<UProbe>("Probe"))->Initialize(); }
};

class AInitializesInConstruction : public AOwner {
  GENERATED_BODY()
  void OnConstruction(const FTransform &) override {
    Probes = {NewObject<UProbe>(this)};
    Probes[0]->Initialize();
  }
};

const std::string Leaked = "Ensure: Probe was collected while initialized; its owner must hold it and call Shutdown\n";
const std::string Twice = "Ensure: Probe is already initialized; call Shutdown before initializing it again\n";
const std::string Worldless = " cannot be initialized, because its outer has no world\n";

class TickableObject : public RuntimeTest {
protected:
  template <class T = UProbe> T *make(UWorld *World = nullptr) {
    Owner = (World ? World : world())->SpawnActor<AOwner>();
    T *Probe = NewObject<T>(Owner, "Probe");
    Owner->Probes.Add(Probe);
    return Probe;
  }
  UProbe *start(UWorld *World = nullptr) {
    UProbe *Probe = make(World);
    Probe->Initialize();
    takeEvents();
    return Probe;
  }
  /// The events since the last call, those of one more frame included.
  std::string frame(float DeltaTime = 1.f) {
    Session->Tick(DeltaTime);
    return takeEvents();
  }

  AOwner *Owner = nullptr;
};
} // namespace

MODEL_PROPERTIES(AOwner, &AOwner::Probes);

TEST_F(TickableObject, TicksOnlyBetweenInitializeAndShutdown) {
  UProbe *Probe = make();
  EXPECT_EQ(frame(), "");
  Probe->Initialize();
  collect();
  EXPECT_EQ(frame(), "Initialize Tick(1)");
  Probe->Shutdown();
  EXPECT_EQ(frame(), "Shutdown");
  EXPECT_FALSE(FWorldDelegates::OnWorldCleanup.IsBoundToObject(Probe));
}

TEST_F(TickableObject, IsAbstractForReflection) {
  NewObject<USCTickableObject>(world());
  EXPECT_EQ(takeDiagnostics(), "Ensure: SCTickableObject is abstract\n");
}

TEST_F(TickableObject, EverySecondInitializeEnsures) {
  UProbe *Probe = start();
  Probe->Initialize();
  Probe->Initialize();
  EXPECT_EQ(takeDiagnostics(), Twice + Twice);
  EXPECT_EQ(takeEvents(), "");
}

TEST_F(TickableObject, WorldlessInitializeLogsAnErrorAndMayBeRetried) {
  UProbe *Probe = NewObject<UProbe>(GetTransientPackage(), "Probe");
  Probe->Initialize();
  ASSERT_EQ(UE::Model::Diagnostics().Num(), 1);
  EXPECT_EQ(UE::Model::Diagnostics()[0].Verbosity, ELogVerbosity::Error);
  EXPECT_EQ(takeDiagnostics(), "LogStillCooking: Probe" + Worldless);
  EXPECT_FALSE(Probe->IsInitialized());
  Probe->Rename(nullptr, world());
  Probe->Initialize();
  EXPECT_EQ(frame(), "Initialize Tick(1)");
}

TEST_F(TickableObject, InitializeAppliesTheIntentThatItsEventLeft) {
  UProbe *Probe = make();
  Probe->OnInitialize = [=] { Probe->DisableTick(); };
  Probe->Initialize();
  EXPECT_EQ(frame(), "Initialize");
}

TEST_F(TickableObject, ShutdownBeforeInitializeChangesNothing) {
  UProbe *Probe = make();
  Probe->DisableTick();
  Probe->Shutdown();
  EXPECT_FALSE(Probe->IsTickEnabled());
  EXPECT_EQ(takeEvents(), "");
}

TEST_F(TickableObject, ShutdownEventSeesAnInitializedObjectWithItsWorld) {
  UProbe *Probe = start();
  Probe->Rename(nullptr, GetTransientPackage());
  Probe->OnShutdown = [&] {
    EXPECT_TRUE(Probe->IsInitialized());
    EXPECT_EQ(Probe->GetWorld(), world());
    EXPECT_EQ(RegisteredTickType(*Probe), ETickableTickType::Never);
  };
  Probe->Shutdown();
  EXPECT_EQ(takeEvents(), "Shutdown");
  EXPECT_EQ(Probe->GetWorld(), nullptr);
}

TEST_F(TickableObject, InitializeOnTheClassDefaultObjectFindsNoWorld) {
  GetMutableDefault<UProbe>()->Initialize();
  EXPECT_EQ(takeDiagnostics(), "LogStillCooking: Default__Probe" + Worldless);
}

TEST_F(TickableObject, InitializeInTheOwnersConstructorFailsOnlyForTheClassDefaultObject) {
  GetDefault<AInitializesInConstructor>();
  EXPECT_EQ(takeDiagnostics(), "LogStillCooking: Probe" + Worldless);
  EXPECT_TRUE(world()->SpawnActor<AInitializesInConstructor>()->Probes[0]->IsInitialized());
}

TEST_F(TickableObject, InitializeInsideAnyEventIsASecondCall) {
  UProbe *Probe = make();
  Probe->OnInitialize = Probe->OnTick = Probe->OnShutdown = [=] { Probe->Initialize(); };
  Probe->Initialize();
  Session->Tick(1.f);
  Probe->Shutdown();
  EXPECT_EQ(takeEvents(), "Initialize Tick(1) Shutdown");
  EXPECT_EQ(takeDiagnostics(), Twice + Twice + Twice);
}

TEST_F(TickableObject, ShutdownInsideTheInitializeEventIsComplete) {
  UProbe *Probe = make();
  Probe->OnInitialize = [=] { Probe->Shutdown(); };
  Probe->Initialize();
  EXPECT_FALSE(Probe->IsInitialized());
  EXPECT_EQ(RegisteredTickType(*Probe), ETickableTickType::Never);
  EXPECT_EQ(frame(), "Initialize Shutdown");
}

TEST_F(TickableObject, ShutdownInsideTheTickEventIsSafe) {
  UProbe *Probe = start();
  Probe->OnTick = [=] { Probe->Shutdown(); };
  EXPECT_EQ(frame(), "Tick(1) Shutdown");
  EXPECT_EQ(frame(), "");
}

TEST_F(TickableObject, ShutdownInsideTheShutdownEventFiresItAgain) {
  UProbe *Probe = start();
  Probe->OnShutdown = [=, Depth = 0]() mutable {
    if (++Depth < 3)
      Probe->Shutdown();
  };
  Probe->Shutdown();
  EXPECT_EQ(takeEvents(), "Shutdown Shutdown Shutdown");
}

TEST_F(TickableObject, EnableTickInsideTheShutdownEventRejoinsButNeverTicks) {
  UProbe *Probe = start();
  Probe->OnShutdown = [=] { Probe->EnableTick(); };
  Probe->Shutdown();
  EXPECT_EQ(RegisteredTickType(*Probe), ETickableTickType::Conditional);
  EXPECT_EQ(frame(), "Shutdown");
}

TEST_F(TickableObject, InitializeAfterShutdownStartsAfreshButKeepsItsSettings) {
  UProbe *Probe = start();
  Probe->SetTickInterval(2.f);
  Probe->bTickWhenPaused = true;
  EXPECT_EQ(frame(), "");
  Probe->DisableTick();
  Probe->Shutdown();

  UWorld *Other = Session->CreateWorld(EWorldType::Game);
  Other->bPaused = true;
  Probe->Rename(nullptr, Other);
  Probe->Initialize();
  EXPECT_EQ(Probe->GetWorld(), Other);
  EXPECT_EQ(frame(), "Shutdown Initialize");
  EXPECT_EQ(frame(), "Tick(2)");
}

TEST_F(TickableObject, IntentIsCopiedAtCreationAndShutdownButNotByInitialize) {
  UProbe *Probe = make<UStartsIdle>();
  EXPECT_FALSE(Probe->IsTickEnabled());
  Probe->EnableTick();
  Probe->Initialize();
  EXPECT_TRUE(Probe->IsTickEnabled());
  Probe->Shutdown();
  EXPECT_FALSE(Probe->IsTickEnabled());
}

TEST_F(TickableObject, StartFlagWrittenAfterCreationWaitsForTheNextShutdown) {
  UProbe *Probe = make();
  Probe->bStartTickingOnInitialize = false;
  Probe->Initialize();
  EXPECT_EQ(frame(), "Initialize Tick(1)");
  Probe->Shutdown();
  Probe->Initialize();
  EXPECT_EQ(frame(), "Shutdown Initialize");
}

TEST_F(TickableObject, IntentSetInAConstructorIsLost) {
  EXPECT_TRUE(make<UDisablesInConstructor>()->IsTickEnabled());
  EXPECT_FALSE(make<UEnablesInConstructor>()->IsTickEnabled());
}

TEST_F(TickableObject, IntentReachesTheTickListOnlyOnceInitialized) {
  UProbe *Probe = make();
  Probe->EnableTick();
  EXPECT_EQ(RegisteredTickType(*Probe), ETickableTickType::Never);
  Probe->DisableTick();
  Probe->Initialize();
  EXPECT_EQ(RegisteredTickType(*Probe), ETickableTickType::Never);
  Probe->EnableTick();
  EXPECT_EQ(RegisteredTickType(*Probe), ETickableTickType::Conditional);
  Probe->DisableTick();
  EXPECT_EQ(RegisteredTickType(*Probe), ETickableTickType::Never);
}

TEST_F(TickableObject, IsTickEnabledReportsTheIntentAlone) {
  UProbe *Probe = make();
  EXPECT_TRUE(Probe->IsTickEnabled());
  Probe->Initialize();
  Probe->Shutdown();
  EXPECT_TRUE(Probe->IsTickEnabled());
}

TEST_F(TickableObject, IsTickableNeedsAllFourConditions) {
  UProbe *Probe = make();
  EXPECT_FALSE(Probe->IsTickable());
  Probe->Initialize();
  for (UObject *Needed : TArray<UObject *>{Probe, world()}) {
    Needed->MarkAsGarbage();
    EXPECT_FALSE(Probe->IsTickable());
    Needed->ClearGarbage();
    EXPECT_TRUE(Probe->IsTickable());
  }
  Probe->DisableTick();
  EXPECT_FALSE(Probe->IsTickable());
}

TEST_F(TickableObject, TickTypeIsNeverForTemplatesAndTheUninitialized) {
  EXPECT_EQ(make()->GetTickableTickType(), ETickableTickType::Never);
  UProbe *Probe = start();
  EXPECT_EQ(Probe->GetTickableTickType(), ETickableTickType::Conditional);
  Probe->SetFlags(RF_ArchetypeObject);
  EXPECT_EQ(Probe->GetTickableTickType(), ETickableTickType::Never);
}

TEST_F(TickableObject, OverridingTheTickTypeIsPointless) {
  make<UAsksForNever>()->Initialize();
  EXPECT_EQ(frame(), "Initialize Tick(1)");
}

TEST_F(TickableObject, TickTypeAlwaysBypassesEveryGuard) {
  make()->SetTickableTickType(ETickableTickType::Always);
  EXPECT_EQ(frame(), "Tick(1)");
}

TEST_F(TickableObject, PauseStopsTicksUnlessItsGateIsOpen) {
  UProbe *Probe = start();
  world()->bPaused = true;
  EXPECT_EQ(frame(), "");
  Probe->bTickWhenPaused = true;
  EXPECT_EQ(frame(), "Tick(1)");
}

TEST_F(TickableObject, EditorWorldsNeedTheEditorGate) {
  restart({.bEditor = true});
  UProbe *Probe = start(Session->CreateWorld(EWorldType::Editor));
  EXPECT_EQ(frame(), "");
  Probe->bTickInEditor = true;
  EXPECT_EQ(frame(), "Tick(1)");
}

TEST_F(TickableObject, EditorGateTicksThroughAPauseOnlyInTheEditor) {
  for (const bool bEditor : {true, false}) {
    restart({.bEditor = bEditor});
    start()->bTickInEditor = true;
    world()->bPaused = true;
    EXPECT_EQ(frame(), bEditor ? "Tick(1)" : "");
  }
}

TEST_F(TickableObject, CleanupOfItsOwnWorldShutsItDownForGood) {
  start();
  Session->CreateWorld(EWorldType::Game)->CleanupWorld();
  EXPECT_EQ(frame(), "Tick(1)");
  world()->CleanupWorld(false, false);
  EXPECT_EQ(frame(), "Shutdown");
}

TEST_F(TickableObject, WorldMarkedGarbageBeforeCleanupLeavesItInitialized) {
  UWorld *Doomed = Session->CreateWorld(EWorldType::Game);
  UProbe *Probe = start(Doomed);
  Doomed->MarkAsGarbage();
  Doomed->CleanupWorld();
  EXPECT_EQ(frame(), "");
  EXPECT_TRUE(Probe->IsInitialized());
  collect();
  EXPECT_EQ(takeDiagnostics(), Leaked);
}

TEST_F(TickableObject, MarkedGarbageItMissesWorldCleanup) {
  start()->MarkAsGarbage();
  EXPECT_EQ(frame(), "");
  Session->Travel();
  EXPECT_EQ(takeEvents(), "EndPlay");
  EXPECT_EQ(takeDiagnostics(), Leaked);
}

TEST_F(TickableObject, OutlivesADestroyedOwnerUntilTheNextCollection) {
  start();
  Owner->Destroy();
  EXPECT_EQ(frame(), "EndPlay Tick(1)");
  collect();
  EXPECT_EQ(frame(), "");
  EXPECT_EQ(takeDiagnostics(), Leaked);
}

TEST_F(TickableObject, DroppedItTicksUntilTheNextCollection) {
  start();
  Owner->Probes.Empty();
  EXPECT_EQ(frame(), "Tick(1)");
  collect();
  EXPECT_EQ(frame(), "");
  EXPECT_EQ(takeDiagnostics(), Leaked);
}

TEST_F(TickableObject, EndOfTheWorldShutsItDownAfterTheOwnersEndPlay) {
  start();
  Session->Travel();
  EXPECT_EQ(takeEvents(), "EndPlay Shutdown");
}

TEST_F(TickableObject, EachRerunOfAConstructionScriptAbandonsOne) {
  AActor *Actor = world()->SpawnActor<AInitializesInConstruction>();
  Actor->RerunConstructionScripts();
  Actor->RerunConstructionScripts();
  collect();
  EXPECT_EQ(std::ranges::count(takeDiagnostics(), '\n'), 2);
}

TEST_F(TickableObject, OwnerThatOutlivesItsWorldMustInitializeAgain) {
  UProbe *Travelling = start();
  const TStrongObjectPtr<UProbe> OfGameInstance(NewObject<UProbe>(Session->GetGameInstance()));
  OfGameInstance->Initialize();
  Session->Travel({Owner});
  EXPECT_EQ(frame(), "Initialize Shutdown Shutdown");
  Travelling->Initialize();
  OfGameInstance->Initialize();
  EXPECT_EQ(frame(), "Initialize Initialize Tick(1) Tick(1)");
}

TEST_F(TickableObject, DuplicateHasTheSettingsButIsUninitialized) {
  UProbe *Probe = start();
  Probe->SetTickInterval(2.f);
  const UProbe *Copy = DuplicateObject(Probe, Owner);
  EXPECT_EQ(Copy->GetTickInterval(), 2.f);
  EXPECT_FALSE(Copy->IsInitialized());
}

TEST_F(TickableObject, IntervalFiresWholeMultiplesAndKeepsTheRest) {
  start()->SetTickInterval(0.25f);
  EXPECT_EQ(frame(0.125f), "");
  EXPECT_EQ(frame(0.1875f), "Tick(0.25)");
  EXPECT_EQ(frame(1.f), "Tick(1)");
  EXPECT_EQ(frame(0.125f), "");
  EXPECT_EQ(frame(0.0625f), "Tick(0.25)");
}

TEST_F(TickableObject, NegativeIntervalMeansEveryFrame) {
  UProbe *Probe = start();
  Probe->SetTickInterval(-1.f);
  EXPECT_EQ(Probe->GetTickInterval(), 0.f);
  EXPECT_EQ(frame(0.125f), "Tick(0.125)");
}

TEST_F(TickableObject, OnlyAChangeFromZeroClearsTheAccumulatedTime) {
  UProbe *Probe = start();
  Probe->SetTickInterval(4.f);
  EXPECT_EQ(frame(), "");
  Probe->SetTickInterval(2.f);
  EXPECT_EQ(frame(1.5f), "Tick(2)");
  Probe->SetTickInterval(0.f);
  Probe->SetTickInterval(2.f);
  EXPECT_EQ(frame(1.5f), "");
}

TEST_F(TickableObject, ShutdownOfAnUnreachableObjectIsFatal) {
  struct UShutsDownLate : UProbe {
    GENERATED_BODY()
    void BeginDestroy() override {
      Shutdown();
      Super::BeginDestroy();
    }
  };
  NewObject<UShutsDownLate>(world())->Initialize();
  EXPECT_DEATH(collect(), "Blueprint event while unreachable");
}
