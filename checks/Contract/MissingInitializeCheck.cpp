#include "Analysis/Lives.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Reports a contract object that is created and held, and that no code can initialize.
class MissingInitializeCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const Incident &Idle : Code.get<Lives>().incidents(Incident::NeverInitialized)) {
      Finding &Found = report(Idle.Created.front().location(), Idle.Holder->qualifiedName(),
                              Idle.Name + " is created, but nothing calls its " +
                                  quote(Idle.Class->Terms->Initialize.front()) + ", so it never runs");
      noteTrail(Found, Idle.Created, "it is created here");
      Found.Notes.push_back({Idle.Holder->location(), "it is held here, out of Blueprint's reach"});
    }
  }
};

} // namespace

CheckFactory missingInitializeCheck() { return create<MissingInitializeCheck>; }

} // namespace lifelint
