#include "Analysis/Lives.h"
#include "checks/Contract/ShutdownFix.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

namespace lifelint {
namespace {

std::string faultOf(const Incident &Leak) {
  const std::string Owner = quote(Leak.Owner->Name);
  if (!Leak.Pair)
    return " is never shut down by " + Owner;
  const std::string Teardown = quote(Leak.Pair->Teardown);
  if (!Leak.Teardown)
    return " is never shut down, since " + Owner + " has no " + Teardown;
  if (Leak.AllReasons || Leak.Reasons.empty())
    return " is still initialized when " + Teardown + " returns";
  return " is still initialized when " + Teardown + " returns for reason " + quote(llvm::join(Leak.Reasons, "', '"));
}

/// Reports a contract object that some path through its owner's teardown leaves initialized.
class MissingShutdownCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    // The leaks of one teardown share one fix, so that a missing override is written once.
    llvm::MapVector<std::tuple<const ClassInfo *, llvm::StringRef, unsigned>,
                    std::pair<Finding *, std::vector<const Incident *>>>
        ByTeardown;
    for (const Incident &Leak : Code.get<Lives>().incidents(Incident::LeftRunning)) {
      Finding &Found = reportLeak(Code, Leak);
      if (!Leak.Pair || !Found.SupersededBy.empty() || !canAddShutdown(Code, Leak))
        continue;
      auto &[First, Leaks] = ByTeardown[{Leak.Owner, Leak.Pair->Teardown, Leak.IsAssumedStarted}];
      First = First ? First : &Found;
      Leaks.push_back(&Leak);
    }
    for (auto &[First, Leaks] : llvm::make_second_range(ByTeardown))
      First->Fix = addShutdown(Code, Leaks);
  }

private:
  Finding &reportLeak(const Program &Code, const Incident &Leak) {
    const bool HasOwnTeardown = Leak.Teardown && Leak.Teardown->Owner == Leak.Owner && Leak.Teardown->hasBody();
    const Site Return = earlyReturnOn(Leak.Path, nullptr);
    const bool StartsItItself = !Leak.Started.empty() && Leak.Started.front().In->Owner == Leak.Owner;
    const Location Home = Leak.Holder->Owner == Leak.Owner ? Leak.Holder->location()
                          : StartsItItself                 ? Leak.Started.front().location()
                                                           : Leak.Owner->location();
    const Location Where = Return && Return.In->Owner == Leak.Owner ? Return.start()
                           : HasOwnTeardown                         ? Leak.Teardown->location()
                                                                    : Home;
    Finding &Found = report(Where, (Leak.Owner->Name.str() + "::" + llvm::StringRef(Leak.Name).trim('\'')).str(),
                            Leak.Name + faultOf(Leak) + ", so it outlives its owner and its " +
                                quote(Leak.Class->Terms->Shutdown.front()) + " never runs");
    Found.NeedsStrictMode = Leak.IsAssumedStarted;
    Found.SupersededBy = Leak.CoveredBy;
    if (!Leak.StoppedOnDestroy.empty())
      Found.SupersededBy.emplace_back("lifecycle-cleanup-only-on-destroy");
    if (Leak.IsAssumedStarted)
      noteTrail(Found, Leak.Created, "it is created here, and Blueprint or unseen code can initialize it");
    else
      noteTrail(Found, Leak.Started, "it is initialized here");
    noteTurns(Code, Found, Leak.Path);
    noteTrail(Found, Leak.At, "it is let go here, still initialized");
    if (Leak.Teardown && !HasOwnTeardown && Leak.Teardown->hasBody())
      Found.Notes.push_back({Leak.Teardown->location(), "the inherited teardown is here"});
    return Found;
  }
};

} // namespace

CheckFactory missingShutdownCheck() { return create<MissingShutdownCheck>; }

} // namespace lifelint
