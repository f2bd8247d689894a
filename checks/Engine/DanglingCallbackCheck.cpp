#include "Analysis/Subscriptions.h"
#include "checks/Layout.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

std::string keeperOf(const Subscription &Which) {
  switch (Which.Into) {
  case Sink::Timer:
    return "this timer";
  case Sink::Ticker:
    return "this ticker";
  case Sink::ConsoleCommand:
    return "this console command";
  case Sink::Task:
    return "this task";
  default:
    return Which.Delegate.empty() ? "this binding" : "this binding to " + quote(Which.Delegate);
  }
}

/// The weak form, where `this` is a UObject and all that the lambda trusts.
std::vector<Edit> weakenBinding(const Program &Code, const Subscription &Which) {
  const Site Made = Which.Runs.Made, Lambda = Which.Runs.Lambda;
  if (!Lambda || Lambda->has(Node::InsideMacro) || Which.Runs.How != Binding::Lambda)
    return {};
  const Layout File(Code, *Lambda.In->File);
  const llvm::StringRef Weak = Made ? findBinder(Made->Name)->WeakForm : "";
  if (!Weak.empty() && Made.In == Lambda.In && File.text().substr(Made->At).starts_with((Made->Name.str() + "(").str()))
    return {File.replace(Made->At, Made->At + Made->Name.str().size() + 1, Weak.str() + "(this, ")};
  if (Made || Which.Into != Sink::Timer || Lambda.parent() != Which.Call)
    return {};
  return {File.replace(Lambda->Begin, Lambda->Begin, "FTimerDelegate::CreateWeakLambda(this, "),
          File.replace(Lambda->End, Lambda->End, ")")};
}

/// Reports a callback that trusts a raw pointer and can outlive the object behind it.
class DanglingCallbackCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    const auto &Known = Code.get<Subscriptions>();
    std::vector<Site> ReportedTasks;
    for (const Subscription &Each : Known.all()) {
      const std::vector<RawUse> Uses = rawUsesOf(Code, Each.Runs);
      const std::optional<Lifetime> Keeper = Uses.empty() ? std::nullopt : Known.keeperLifetimeOf(Each);
      if (!Keeper)
        continue;
      const auto Outlives = [&](const RawUse &Use) {
        const Lifetime Lasts = lifetimeOf(Code, *Use.Class);
        return Lasts < *Keeper && (Use.Name.empty() || Lasts == Lifetime::Own);
      };
      const auto Worst = llvm::find_if(Uses, Outlives);
      const RawUse &Use = Worst == Uses.end() ? Uses.front() : *Worst;
      const Removal Undone = Known.removalOf(Each);
      // A task that another one starts is part of the same mistake.
      const auto Encloses = [&](Site Outer) { return Outer.In == Each.Call.In && Outer->contains(*Each.Call.At); };
      if (Undone.Happens == Removal::InTime || (Use.Name.empty() && llvm::any_of(ReportedTasks, Encloses)))
        continue;
      if (Each.Into == Sink::Task && Use.Name.empty())
        ReportedTasks.push_back(Each.Call);
      const std::string Pointer = Use.Name.empty() ? "'this'" : quote(Use.Name);
      const Site At = Each.Call;
      Finding &Found =
          report(At.location(), subjectOf({At}, Each.Delegate.empty() ? At->Name : Each.Delegate),
                 keeperOf(Each) + " uses a raw " + Pointer +
                     (Each.Into == Sink::Task || !Use.Name.empty() ? "" : " and is not removed on teardown") +
                     ", so it can run after the object is freed");
      Found.NeedsStrictMode = !Outlives(Use);
      if (Undone.Happens == Removal::OnlyOnDestroy && At.In->Owner &&
          runsWithin(Code, *At.In, *At.In->Owner, "BeginPlay"))
        Found.SupersededBy = {"lifecycle-cleanup-only-on-destroy"};
      explain(Found, Each, Use, Undone);
      if (Uses.size() == 1 && Use.Name.empty() && Use.Class->IsObject)
        Found.Fix = weakenBinding(Code, Each);
    }
  }

private:
  static void explain(Finding &Found, const Subscription &Which, const RawUse &Use, const Removal &Undone) {
    if (Which.Runs.Lambda)
      Found.Notes.push_back({Use.At.location(), "the pointer is used here"});
    if (Undone.Ineffective)
      Found.Notes.push_back(
          {Undone.Ineffective.location(), quote(Undone.Ineffective->Name) + " does not remove a plain lambda"});
    if (Undone.At)
      Found.Notes.push_back({Undone.At.location(), Undone.Reason.empty()
                                                       ? "it is removed here, which teardown does not always reach"
                                                       : "this removal is skipped for reason " + quote(Undone.Reason)});
  }
};

} // namespace

CheckFactory danglingCallbackCheck() { return create<DanglingCallbackCheck>; }

} // namespace lifelint
