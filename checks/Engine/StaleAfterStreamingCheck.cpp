#include "Analysis/BlockingFlags.h"
#include "Analysis/Lives.h"
#include "Analysis/Subscriptions.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Reports state that makes a second BeginPlay on the same instance misbehave.
class StaleAfterStreamingCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const Incident &Stale : Code.get<Lives>().incidents(Incident::StaleOnReturn)) {
      Finding &Found = report(
          Stale.Started.back().location(), subjectOf(Stale.Started, Stale.Name),
          Stale.Name + " is initialized only when it is new, so it stays shut down when its level streams back in");
      noteTrail(Found, Stale.At, "it is shut down here, and kept");
      noteTurns(Code, Found, Stale.Path);
    }
    for (const auto &[Flag, Set, Tested] : findBlockingFlags(Code)) {
      Finding &Found = report(
          Tested.location(), Flag->qualifiedName(),
          quote(Flag->name()) +
              " keeps the value that 'EndPlay' gave it, so 'BeginPlay' skips its work when its level streams back in");
      Found.Notes.push_back({Set.start(), "it is set here, and nothing resets it"});
    }
    const auto &Known = Code.get<Subscriptions>();
    for (const Subscription &Each : Known.all()) {
      const Routine &Binder = *Each.Call.In;
      if (Each.Runs.How != Binding::Dynamic || Binder.Name != "BeginPlay" || !Binder.Owner ||
          !ownerKindOf(*Binder.Owner) || Known.removalOf(Each).Happens != Removal::Never)
        continue;
      report(Each.Call.location(), subjectOf({Each.Call}, Each.Delegate),
             "this binding is never removed, so a second 'BeginPlay' adds it again and trips an ensure; use "
             "'AddUniqueDynamic'")
          .NeedsStrictMode = true;
    }
  }
};

} // namespace

CheckFactory staleAfterStreamingCheck() { return create<StaleAfterStreamingCheck>; }

} // namespace lifelint
