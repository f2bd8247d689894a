#pragma once

#include "Engine/Engine.h"

namespace UE::Model {
/// A failed ensure or a log line. A failed check or a Fatal log ends the process instead.
struct FDiagnostic {
  bool bEnsure;
  ELogVerbosity::Type Verbosity;
  FString Category;
  FString Text;
};

struct FSessionSettings {
  /// Sets GIsEditor, which makes the game a play-in-editor session.
  bool bEditor = false;
  /// `gc.GarbageEliminationEnabled`: whether a collection nulls references to garbage.
  bool bGarbageElimination = true;
  TSubclassOf<UGameInstance> GameInstanceClass = UGameInstance::StaticClass();
  /// The engine would find every subsystem class by reflection. The model makes only these.
  TArray<UClass *> Subsystems;
};

/// One run of the engine, with a game instance and a first map in play. Only one may exist at a time.
class FSession {
public:
  explicit FSession(const FSessionSettings &Settings = {});
  FSession(const FSession &) = delete;
  /// Quits the game if it still runs, then destroys every object, rooted or not.
  ~FSession();

  UGameInstance *GetGameInstance() const { return GEngine->GameInstance; }
  /// The current map, or null once the game has ended.
  UWorld *GetWorld() const { return GetGameInstance() ? GetGameInstance()->GetWorld() : nullptr; }
  /// A further world that has not begun play, such as the editor's.
  UWorld *CreateWorld(EWorldType::Type Type);

  /// One frame: every world, then the tickables that have no world.
  void Tick(float DeltaSeconds);
  /// Ends play in the current map, cleans it up, collects, and begins play in a new one. \p SeamlessActors move there
  /// without an EndPlay.
  void Travel(const TArray<AActor *> &SeamlessActors = {});
  /// Actors' EndPlay with Quit or EndPlayInEditor, the game instance's Shutdown, then world cleanup.
  void EndGame();

private:
  void DestroyWorld(UWorld *World);
};

/// Everything reported since the last session began.
TArray<FDiagnostic> &Diagnostics();

/// Every object that is not unreachable, oldest first.
TArray<UObject *> LiveObjects();

/// A level that is loaded but not shown. It is collected unless it is held or passed to UWorld::AddToWorld.
ULevel *LoadLevel(UWorld *World);
/// Takes the path of an object read from disk: the properties of \p Saved, PostLoad, then a cluster if it asks for one.
/// An actor's outer is its level.
UObject *StaticLoadFromDisk(UClass *Class, UObject *Outer, const UObject *Saved = nullptr);
template <class T> T *LoadFromDisk(UObject *Outer, const T *Saved = nullptr) {
  return static_cast<T *>(StaticLoadFromDisk(T::StaticClass(), Outer, Saved));
}
} // namespace UE::Model
