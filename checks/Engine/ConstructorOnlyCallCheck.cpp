#include "Analysis/Hooks.h"
#include "Analysis/Search.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

/// The default subobjects and the finders, which are declared as variables or made as temporaries.
std::vector<Site> constructorOnlySites(const Program &Code) {
  std::vector<Site> Sites = Code.callsWith(Role::CreateSubobject);
  for (const Routine &Function : Code.routines())
    for (const Node &Each :
         Function.hasBody() && !Function.isConstructor() ? Function.root().subtree() : llvm::ArrayRef<Node>())
      if (Each.is(Syntax::Declare) ? isConstructorFinder(TypeName(Each.Type).head())
                                   : Each.is(Syntax::Call) && !Each.Scope.empty() && isConstructorFinder(Each.Name))
        Sites.push_back({&Function, &Each});
  return Sites;
}

/// Reports a call that is fatal outside a constructor, in code that runs later.
class ConstructorOnlyCallCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    const Search Calls(Code, constructorOnlySites(Code));
    llvm::DenseSet<const Node *> Reported;
    for (const Routine *Entry : Calls.relevant()) {
      if (!isLifecycleOverride(*Entry) && !(Entry->isReflected() && !isOnlyForConstructors(Code, *Entry)))
        continue;
      for (const Trail &Path : Calls.from(*Entry, Circumstance::InPlay)) {
        const Site At = Path.back();
        if (!Reported.insert(At.At).second)
          continue;
        const llvm::StringRef Name =
            At->is(Syntax::Declare) || !At->Scope.empty() ? "ConstructorHelpers" : At->Name.str();
        Finding &Found =
            report(At.location(), subjectOf({At}, At->Name),
                   quote(Name) + " is fatal outside a constructor, and " + quote(Entry->Name) + " reaches it");
        noteTrail(Found, Path, "");
      }
    }
  }

private:
  /// A UFUNCTION that Blueprint cannot call, and that C++ calls only from constructors.
  static bool isOnlyForConstructors(const Program &Code, const Routine &Function) {
    const llvm::ArrayRef<Site> Callers = Code.callersOf(Function);
    return Function.Declaration->Reflected.Specifiers.empty() && !Function.Event && !Callers.empty() &&
           llvm::all_of(Callers, [](Site Call) { return Call.In->isConstructor(); });
  }
};

} // namespace

CheckFactory constructorOnlyCallCheck() { return create<ConstructorOnlyCallCheck>; }

} // namespace lifelint
