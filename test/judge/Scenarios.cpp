// Runs generated programs through every configuration, sequence of calls and ending, and prints what happened.
//
// Usage: PROGRAM FIRST. For each program numbered FIRST or higher it prints the number and a tab, and then a line:
// empty for a clean program, else the first failure. A line left unfinished is a crash.

#include "Subject.h"

#include "Model/Session.h"
#include "Objects/SCTickableObject.h"

#include <cstdio>
#include <cstdlib>
#include <map>
#include <vector>

using namespace UE::Model;

namespace judge {
namespace {
enum class Ending { Destroy, DestroyComponent, StreamOut, HideAndShow, Travel, Quit, StopPlayInEditor, NeverPlay };
const char *const EndingNames[] = {"Destroy", "DestroyComponent",    "stream out", "hide and show", "travel",
                                   "quit",    "stop play in editor", "never play"};

/// A step of play is the number of a UFUNCTION, or this.
constexpr int Frame = -1;
/// Enough to add two workers and then drop them.
constexpr size_t LongestPlay = 3;

unsigned CurrentFlags = 0;

std::map<int, Subject> &subjects() {
  static std::map<int, Subject> ByNumber;
  return ByNumber;
}

std::vector<Ending> endingsOf(const UClass &Class) {
  using enum Ending;
  if (Class.IsChildOf<AActor>())
    return {Destroy, StreamOut, HideAndShow, Travel, Quit, StopPlayInEditor, NeverPlay};
  if (Class.IsChildOf<UActorComponent>())
    return {Destroy, DestroyComponent, StreamOut, HideAndShow, Travel, Quit, StopPlayInEditor, NeverPlay};
  if (Class.IsChildOf<UUserWidget>())
    return {StreamOut, HideAndShow, Travel, Quit, StopPlayInEditor};
  return {Travel, Quit, StopPlayInEditor};
}

/// Every sequence of at most LongestPlay steps, shortest first.
std::vector<std::vector<int>> playsOf(const Subject &Program) {
  std::vector<std::vector<int>> Plays = {{}};
  for (size_t Next = 0; Plays[Next].size() < LongestPlay; ++Next) {
    for (int Step = Frame; Step < Program.Functions; ++Step) {
      Plays.push_back(Plays[Next]);
      Plays.back().push_back(Step);
    }
  }
  return Plays;
}

TArray<const USCTickableObject *> workers() {
  TArray<const USCTickableObject *> Workers;
  for (const UObject *Object : LiveObjects())
    if (Object->IsA<USCTickableObject>() && !Object->IsTemplate())
      Workers.Add(static_cast<const USCTickableObject *>(Object));
  return Workers;
}

int runningWorkers() {
  int Count = 0;
  for (const USCTickableObject *Worker : workers())
    Count += Worker->IsInitialized();
  return Count;
}

/// For each class of worker that an owner kept from its setup: whether any scenario saw such a worker initialized.
using Sightings = std::map<const UClass *, bool>;

/// One life of one owner, in an engine of its own.
class Scenario {
public:
  Scenario(const Subject &Program, Ending End, Sightings &Seen)
      : Program(Program), Class(Program.Class()), End(End), Seen(Seen), Session(settings()) {}

  /// The first failure, or nothing.
  FString run(const std::vector<int> &Play) {
    create();
    if (!collect())
      return Failure;
    for (const USCTickableObject *Worker : workers())
      FromSetup.Add(Worker);
    watch();
    const int RunningAtFirst = runningWorkers();
    for (const int Step : Play) {
      play(Step);
      if (!collect())
        return Failure;
    }
    if (End == Ending::HideAndShow) {
      const TStrongObjectPtr<UObject> Hidden(Owner);
      hide();
      if (!collect())
        return Failure;
      show();
      if (!collect())
        return Failure;
      // A step of play may change what the owner means to do.
      if (Play.empty() && runningWorkers() < RunningAtFirst)
        return "stale: a worker did not start again with its owner";
    }
    finish();
    if (!collect())
      return Failure;
    // A rooted or strongly held worker is never collected, so its ensure cannot tell.
    return runningWorkers() > 0 ? "outlived: a worker still runs after the end of its owner" : "";
  }

private:
  FSessionSettings settings() const {
    FSessionSettings Settings{.bEditor = End == Ending::StopPlayInEditor || End == Ending::NeverPlay};
    if (Class->IsChildOf<UGameInstance>())
      Settings.GameInstanceClass = Class;
    if (Class->IsChildOf<USubsystem>())
      Settings.Subsystems = {Class};
    return Settings;
  }

  void create() {
    UWorld *World = End == Ending::NeverPlay ? Session.CreateWorld(EWorldType::Editor) : Session.GetWorld();
    if (Class->IsChildOf<AActor>()) {
      Owner = Actor = createActor(*World, Class);
    } else if (Class->IsChildOf<UActorComponent>()) {
      Actor = createActor(*World, AActor::StaticClass());
      Owner = NewObject<UActorComponent>(Actor, Class);
      CastChecked<UActorComponent>(Owner)->RegisterComponent();
    } else if (Class->IsChildOf<UUserWidget>()) {
      Owner = CreateWidget<UUserWidget>(World, Class);
      show();
    } else {
      Owner = *LiveObjects().FindByPredicate(
          [&](const UObject *Object) { return Object->IsA(Class) && !Object->IsTemplate(); });
    }
  }

  AActor *createActor(UWorld &World, UClass *ActorClass) const {
    if (End != Ending::StreamOut && End != Ending::HideAndShow)
      return World.SpawnActor(ActorClass);
    AActor *Loaded = CastChecked<AActor>(StaticLoadFromDisk(ActorClass, LoadLevel(&World)));
    World.AddToWorld(Loaded->GetLevel());
    return Loaded;
  }

  void play(int Step) {
    if (End == Ending::NeverPlay)
      Actor->RerunConstructionScripts();
    else if (Step == Frame)
      Session.Tick(1.f);
    else
      Program.Call(*Owner, Step);
  }

  void show() {
    if (Actor)
      Actor->GetWorld()->AddToWorld(Actor->GetLevel());
    else
      CastChecked<UUserWidget>(Owner)->AddToViewport();
  }

  void hide() {
    if (Actor)
      Actor->GetWorld()->RemoveFromWorld(Actor->GetLevel());
    else
      CastChecked<UUserWidget>(Owner)->RemoveFromParent();
  }

  void finish() {
    switch (End) {
    case Ending::Destroy:
    case Ending::NeverPlay:
      Actor->Destroy();
      return;
    case Ending::DestroyComponent:
      return CastChecked<UActorComponent>(Owner)->DestroyComponent();
    case Ending::StreamOut:
    case Ending::HideAndShow:
      return hide();
    case Ending::Travel:
      Session.Travel();
      [[fallthrough]]; // A game instance and its subsystems have yet to end.
    case Ending::Quit:
    case Ending::StopPlayInEditor:
      return Session.EndGame();
    }
  }

  void watch() {
    for (const TWeakObjectPtr<const USCTickableObject> &Worker : FromSetup)
      if (Worker.IsValid())
        Seen[Worker->GetClass()] |= Worker->IsInitialized();
  }

  /// False, with Failure set, once the engine has complained.
  bool collect() {
    CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS);
    watch();
    if (!Diagnostics().IsEmpty())
      Failure = (Diagnostics()[0].bEnsure ? "ensure: " : "error: ") + Diagnostics()[0].Text;
    return Failure.IsEmpty();
  }

  const Subject &Program;
  UClass *Class;
  Ending End;
  Sightings &Seen;
  FSession Session;
  UObject *Owner = nullptr;
  /// The owner or, for a component, its actor.
  AActor *Actor = nullptr;
  TArray<TWeakObjectPtr<const USCTickableObject>> FromSetup;
  FString Failure;
};

FString describe(const std::vector<int> &Play, Ending End) {
  FString Text = FString::Printf("flags %u, then", CurrentFlags);
  for (const int Step : Play)
    Text += Step == Frame ? FString(" a frame,") : FString::Printf(" UFUNCTION %d,", Step);
  return Text + " " + EndingNames[static_cast<int>(End)];
}

FString firstFailure(const Subject &Program) {
  Sightings Seen;
  for (const std::vector<int> &Play : playsOf(Program))
    for (CurrentFlags = 0; CurrentFlags < 1U << Program.Flags; ++CurrentFlags)
      for (const Ending End : endingsOf(*Program.Class()))
        if (const FString Failure = Scenario(Program, End, Seen).run(Play); !Failure.IsEmpty())
          return Failure + " (" + describe(Play, End) + ")";
  for (const auto &[Class, WasInitialized] : Seen)
    if (!WasInitialized)
      return "dormant: a " + Class->GetName() + " is kept from setup, but initialized in no scenario";
  return "";
}
} // namespace

bool enrol(const Subject &Program) { return subjects().emplace(Program.Number, Program).second; }
bool flag(int Index) { return CurrentFlags >> Index & 1; }
} // namespace judge

int main(int ArgumentCount, char **Arguments) {
  const long First = ArgumentCount > 1 ? std::strtol(Arguments[1], nullptr, 10) : 0;
  for (const auto &[Number, Program] : judge::subjects()) {
    if (Number < First)
      continue;
    std::printf("%d\t", Number);
    std::fflush(stdout);
    std::puts(*judge::firstFailure(Program));
  }
}
