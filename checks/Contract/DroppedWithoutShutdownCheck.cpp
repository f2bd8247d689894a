#include "Analysis/Lives.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Reports the only holder of a running contract object that lets go of it during play.
class DroppedWithoutShutdownCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const Incident &Drop : Code.get<Lives>().incidents(Incident::Dropped)) {
      Finding &Found = report(Drop.At.back().start(), subjectOf({Drop.At.back()}, Drop.Name),
                              Drop.Name + " lets go of an object that is still initialized, so its " +
                                  quote(Drop.Class->Terms->Shutdown.front()) + " never runs");
      Found.SupersededBy = Drop.CoveredBy;
      const bool IsEarlierCall =
          Drop.Started.front().In == Drop.At.front().In && Drop.Started.front().At >= Drop.At.front().At;
      noteTrail(Found, Drop.Started, IsEarlierCall ? "an earlier pass initialized it here" : "it is initialized here");
      for (const Site Call : llvm::ArrayRef(Drop.At).drop_back())
        Found.Notes.push_back({Call.location(), quote(Call->Name) + " is called here"});
      noteTurns(Code, Found, Drop.Path);
    }
  }
};

} // namespace

CheckFactory droppedWithoutShutdownCheck() { return create<DroppedWithoutShutdownCheck>; }

} // namespace lifelint
