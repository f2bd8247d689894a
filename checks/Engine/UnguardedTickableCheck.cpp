#include "Analysis/DefaultObjects.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Reports a tickable UObject whose class default object runs its Tick.
class UnguardedTickableCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const auto &[Class, Tick, Work] : findTickingDefaults(Code)) {
      Finding &Found = report(Tick->Owner == Class ? Tick->location() : Class->location(), Class->Name.str().str(),
                              "the class default object of " + quote(Class->Name) +
                                  " runs 'Tick' every frame too, since nothing tests 'IsTemplate()'");
      Found.Notes.push_back({Work.start(), "it does this with no world and no setup"});
    }
  }
};

} // namespace

CheckFactory unguardedTickableCheck() { return create<UnguardedTickableCheck>; }

} // namespace lifelint
