#include "Analysis/Callbacks.h"
#include "Analysis/Patterns.h"
#include "Analysis/Search.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Whether a FGCScopeGuard is alive at some call of the trail.
bool isGuarded(const Trail &Calls) {
  for (const Site Call : Calls)
    for (Site Scope = Call.parent(); Scope && !Scope->is(Syntax::Lambda); Scope = Scope.parent())
      for (const Node &Each : Scope->children())
        if (Each.is(Syntax::Declare) && Each.Type == "FGCScopeGuard" && &Each < Call.At)
          return true;
  return false;
}

/// Reports a UObject that is created on a worker thread with nothing to hold collection off.
class ObjectOffGameThreadCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    std::vector<Site> Candidates;
    for (const Role How : {Role::Create, Role::CreateWidget, Role::Spawn, Role::SpawnDeferred})
      llvm::append_range(Candidates, Code.callsWith(How));
    const Search Creations(Code, Candidates);
    Reported.clear();
    for (const Routine *Function : Creations.relevant()) {
      const ClassInfo *Owner = Function->Owner;
      if (Owner && ((Function->Name == "Run" && Owner->isA("FRunnable")) ||
                    (Function->Name == "DoWork" && Owner->isA("FNonAbandonableTask"))))
        reportAll(Creations.from(*Function, Circumstance::Background));
      for (const Node &Each : Function->root().subtree())
        if (const Site Call{Function, &Each}; isBackgroundTask(Code, Call))
          for (const Node &Argument : Each.arguments())
            if (const std::optional<Callback> Work = callbackOf(Code, Call.with(&Argument)); Work && Work->Lambda)
              reportAll(Creations.from(Work->Lambda, Circumstance::Background));
    }
  }

private:
  static bool isBackgroundTask(const Program &Code, Site Call) {
    if (!Call->is(Syntax::Call) || !Call->argument(0) || Call->receiver() || Code.calleeOf(Call).Target)
      return false;
    const bool IsLaunch = Call->Name == "Launch" && Call->Scope.str().ends_with("Tasks") && !Call->argument(3);
    const bool StaysHere =
        Call->Name == "ParallelFor" &&
        (isLiteral(Call->argument(2), "true") || (Call->argument(2) && Call->argument(2)->Name == "ForceSingleThread"));
    return IsLaunch ||
           (!StaysHere && startsBackgroundWork(Call->Name, originOf(Code, Call.with(Call->argument(0)))->Name));
  }

  void reportAll(const std::vector<Trail> &Trails) {
    for (const Trail &Calls : Trails) {
      if (isGuarded(Calls) || !Reported.insert(Calls.front().At).second)
        continue;
      const std::string Call = quote(Calls.back()->Name);
      Finding &Found = report(Calls.front().location(), subjectOf(Calls, Call),
                              Call + " runs off the game thread, where it races with garbage collection");
      noteTrail(Found, Calls, "the object is created here");
    }
  }

  llvm::DenseSet<const Node *> Reported;
};

} // namespace

CheckFactory objectOffGameThreadCheck() { return create<ObjectOffGameThreadCheck>; }

} // namespace lifelint
