#include "Analysis/Lives.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Reports a contract object that needs a world and is initialized with an outer that has none.
class WorldlessOuterCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const Incident &Made : Code.get<Lives>().incidents(Incident::Worldless)) {
      const Site Creation = Made.Created.back();
      Finding &Found = report(Creation.location(), subjectOf({Creation}, Made.Class->Name),
                              "this " + quote(Made.Class->Name) + " gets an outer with no world, so its " +
                                  quote(Made.Started.back()->Name) + " fails and it never runs");
      noteTrail(Found, Made.Created, "");
      noteTrail(Found, Made.Started, "it is initialized here");
    }
  }
};

} // namespace

CheckFactory worldlessOuterCheck() { return create<WorldlessOuterCheck>; }

} // namespace lifelint
