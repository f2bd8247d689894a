#include "Analysis/Contracts.h"
#include "Analysis/Lives.h"
#include "Analysis/Roots.h"
#include "Analysis/Subscriptions.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Reports what BeginPlay sets up and only an explicit destruction undoes.
class CleanupOnlyOnDestroyCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const Incident &Leak : Code.get<Lives>().incidents(Incident::LeftRunning))
      if (!Leak.StoppedOnDestroy.empty())
        reportCleanup(Leak.StoppedOnDestroy.back(), Leak.Started.back(), Leak.Name + " is shut down", Leak.Name);

    const auto &Known = Code.get<Subscriptions>();
    for (const Subscription &Each : Known.all()) {
      if (Each.Into == Sink::Task || !hasDestroyHook(Code, Each.Call) ||
          (Each.Into == Sink::Delegate && !Known.keeperLifetimeOf(Each)))
        continue;
      if (const Removal Undone = Known.removalOf(Each);
          Undone.Happens == Removal::OnlyOnDestroy && isInBeginPlay(Code, Each.Call)) {
        const llvm::StringRef Name = Each.Handle.Member ? Each.Handle.Member->name() : Each.Delegate;
        reportCleanup(Undone.At, Each.Call,
                      Each.Into == Sink::Timer ? "this timer is cleared" : "this binding is removed", Name);
      }
    }

    for (const Rooting &Each : Code.get<Roots>().All) {
      Routines Removers;
      for (const Site Removal : Each.Removals)
        Removers.insert(Removal.In);
      const EndReach Reach = endReachOf(Code, std::move(Removers));
      if (!Reach.OnDestroy.empty() && Reach.Teardowns.empty() && Reach.Collection.empty() &&
          isInBeginPlay(Code, Each.Call)) {
        const std::string Object = receiverName(Code, Each.Call);
        reportCleanup(Each.Removals.front(), Each.Call, Object + " leaves the root set", Object);
      }
    }
  }

private:
  static bool hasDestroyHook(const Program &Code, Site Setup) {
    const ClassInfo *Owner = Setup.In->Owner;
    return Owner && Owner->isA("AActor") &&
           (Owner->findMethod("Destroyed") || !handlersOf(Code, *Owner, "OnDestroyed").empty());
  }

  static bool isInBeginPlay(const Program &Code, Site Setup) {
    return Setup.In->Owner && runsWithin(Code, *Setup.In, *Setup.In->Owner, "BeginPlay");
  }

  void reportCleanup(Site Cleanup, Site Setup, const std::string &What, llvm::StringRef Thing) {
    Finding &Found =
        report(Cleanup.location(), subjectOf({Cleanup}, Thing),
               What + " only when the actor is destroyed, which streaming out and travel skip; do it in 'EndPlay'");
    Found.Notes.push_back({Setup.location(), "'BeginPlay' sets it up here"});
  }
};

} // namespace

CheckFactory cleanupOnlyOnDestroyCheck() { return create<CleanupOnlyOnDestroyCheck>; }

} // namespace lifelint
