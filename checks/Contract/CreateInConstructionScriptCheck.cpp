#include "Analysis/Lives.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Reports a contract object that OnConstruction creates and initializes.
class CreateInConstructionScriptCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const Incident &Made : Code.get<Lives>().incidents(Incident::MadeInConstruction)) {
      Finding &Found = report(ownSiteOf(Made).location(), subjectOf(Made.Created, Made.Name),
                              Made.Name + " is created and initialized in 'OnConstruction', which runs on every edit "
                                          "and in editor worlds, where no EndPlay follows");
      noteTrail(Found, Made.Created, "it is created here");
      noteTrail(Found, {Made.Started.back()}, "it is initialized here");
    }
  }
};

} // namespace

CheckFactory createInConstructionScriptCheck() { return create<CreateInConstructionScriptCheck>; }

} // namespace lifelint
