#include "Analysis/DefaultObjects.h"
#include "Analysis/Search.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// Whether a NewObject is given no name: its other arguments are an outer and perhaps a class.
bool isUnnamed(const Program &Code, Site Call) {
  const Node *Second = Call->argument(1), *Third = Call->argument(2);
  if (!Second || Second->Name == "NAME_None")
    return true;
  const TypeName Type = Code.typeOf(Call.with(Second));
  return (Type.pointee().head() == "UClass" || Type.head() == "TSubclassOf") && (!Third || Third->Name == "NAME_None");
}

/// Reports a UObject constructor that needs a world, which the class default object lacks.
class WorldInConstructorCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    for (const auto &[What, Calls] : findWorldUsesInConstructors(Code)) {
      const llvm::StringRef Does =
          What == WorldUse::Spawns ? " spawns, but it also runs for the class default object, which has no world"
          : What == WorldUse::CreatesWidget
              ? " creates a widget, but it also runs for the class default object, which has no world"
              : " uses the world unguarded, so it dereferences null for the class default object";
      Finding &Found = report(Calls.front().location(), subjectOf(Calls, Calls.back()->Name),
                              "the constructor of " + quote(Calls.front().In->Name) + Does.str());
      noteTrail(Found, Calls, "the world is needed here");
    }
    const Search Creations(Code, Code.callsNamed("NewObject"));
    const auto IsFatal = [&](const CallEvent &Call) {
      return Call.role() == Role::Create && is(Call.argument(0), Term::This) && isUnnamed(Code, Call.At);
    };
    for (const Routine *Function : Creations.relevant()) {
      if (!Function->isConstructor() || !Function->Owner->IsObject)
        continue;
      for (const Trail &Calls : Creations.from(*Function, Circumstance::Any, IsFatal)) {
        Finding &Found = report(Calls.front().location(), subjectOf(Calls, "NewObject"),
                                "an unnamed 'NewObject' inside the object that is being constructed is fatal; use "
                                "'CreateDefaultSubobject'");
        noteTrail(Found, Calls, "'NewObject' is called here");
      }
    }
  }
};

} // namespace

CheckFactory worldInConstructorCheck() { return create<WorldInConstructorCheck>; }

} // namespace lifelint
