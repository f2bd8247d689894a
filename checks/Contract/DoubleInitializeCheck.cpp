#include "Analysis/Lives.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Reports a second Initialize of an object whose contract allows one at a time.
class DoubleInitializeCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const Incident &Twice : Code.get<Lives>().incidents(Incident::InitializedTwice)) {
      // The place to edit is where the two trails part.
      const auto *Parting = llvm::mismatch(Twice.At, Twice.Started).first;
      const Site At = Parting == Twice.At.end() ? Twice.At.back() : *Parting;
      Finding &Found = report(
          At.location(), subjectOf({At}, Twice.Name),
          Twice.Name + " is already initialized, so this second " + quote(Twice.At.back()->Name) +
              (Twice.Class->Terms->Origin.empty() ? " trips an ensure and does nothing" : " breaks its contract"));
      Found.SupersededBy = Twice.CoveredBy;
      if (Twice.Started == Twice.At)
        Found.Notes.push_back({Twice.At.front().In->location(), "an earlier pass through this code initialized it"});
      else
        noteTrail(Found, Twice.Started, "it is first initialized here");
      noteTurns(Code, Found, Twice.Path);
      noteTrail(Found, Trail(Parting, Twice.At.end()), "it is initialized again here");
    }
  }
};

} // namespace

CheckFactory doubleInitializeCheck() { return create<DoubleInitializeCheck>; }

} // namespace lifelint
