#include "Analysis/Spawns.h"
#include "Analysis/Patterns.h"
#include "Analysis/Solver/Solver.h"
#include "Engine/Table.h"

namespace lifelint {
namespace {

class SpawnSolver final : public Solver {
public:
  SpawnSolver(const Program &Code, const Routines &Relevant, const Routine &Entry, std::vector<BrokenSpawn> &Found)
      : Solver(Code, Relevant, Entry.Owner), Found(Found) {}

  /// Returns whether the function gives an open spawn to its callers.
  bool examine(Site Start) {
    bool IsReturned = false;
    for (const State &End :
         Start->is(Syntax::Lambda) && Start.At != &Start.In->root() ? run(Start, State()) : run(*Start.In, State())) {
      const Followed &Actor = End.Object;
      if (!Actor.Origin || Actor.has(Finished | Destroyed | Followed::Escaped))
        continue;
      IsReturned |= isReturned(End);
      if (End.holders().empty() && !Actor.Released && isBlamed(*Actor.Origin) && Reported.insert(Actor.Origin).second)
        Found.push_back({Actor.Origin->trail(), turnsOf(End)});
    }
    return IsReturned;
  }

private:
  enum Flag : unsigned { Finished = Followed::FirstFreeFlag, Destroyed = Finished << 1 };

  /// A callee that keeps its spawn to itself is judged on its own.
  static bool isBlamed(const Context &Origin) {
    const Trail Calls = Origin.trail();
    return llvm::all_of(llvm::drop_begin(Calls),
                        [](Site Each) { return TypeName(Each.In->Declaration->ReturnType).isPointerLike(); });
  }

  bool follows(const CallEvent &, Role How, const ClassInfo *) override { return How == Role::SpawnDeferred; }

  std::optional<Value> onCall(const CallEvent &Call, State &Now) override {
    Followed &Actor = Now.Object;
    // A project's override of FinishSpawning finishes it too.
    const Role Does = Call.Object == Make.Focus && !Call.At->Scope.str().starts_with("Super")
                          ? engineCall("", Call.name()).Does
                          : Call.role();
    const bool IsSubject = Call.Object == Make.Focus || llvm::is_contained(Call.Arguments, Make.Focus);
    if (!IsSubject || Actor.has(Followed::Escaped))
      return std::nullopt;
    if (Does == Role::Destroy ||
        (Call.Object == Make.Focus && isAmong(Call.name(), "SetLifeSpan ExecuteConstruction"))) {
      Actor.Flags |= Destroyed;
      return nullptr;
    }
    if (Does != Role::FinishSpawn)
      return std::nullopt;
    if (Actor.has(Finished) && Reported.insert(contextOf(Call.At)).second && isBlamed(*Actor.Origin))
      Found.push_back({Actor.Origin->trail(), {}, Actor.Noted->trail(), contextOf(Call.At)->trail()});
    Actor.Flags |= Finished;
    Actor.Noted = contextOf(Call.At);
    return Make.Focus;
  }

  std::vector<BrokenSpawn> &Found;
  llvm::DenseSet<const Context *> Reported;
};

} // namespace

std::vector<BrokenSpawn> findBrokenSpawns(const Program &Code) {
  Routines Relevant;
  llvm::SetVector<std::pair<const Routine *, const Node *>> Entries;
  const auto Add = [&](Site Call) {
    const Node *Lambda = Call.In->lambdaAround(*Call.At);
    Entries.insert({Call.In, Lambda ? Lambda : &Call.In->root()});
  };
  llvm::for_each(Code.callsWith(Role::SpawnDeferred), Add);
  llvm::for_each(Code.mentionsOf(Symbol("bDeferConstruction")), Add);
  std::vector<BrokenSpawn> Found;
  for (size_t Index = 0; Index < Entries.size(); ++Index) {
    const auto [Entry, Root] = Entries[Index];
    if (SpawnSolver(Code, Relevant, *Entry, Found).examine({Entry, Root}) && Root == &Entry->root()) {
      Relevant.insert(Entry);
      llvm::for_each(Code.callersOf(*Entry), Add);
    }
  }
  return Found;
}

} // namespace lifelint
