#include "checks/Layout.h"
#include "checks/LifecycleCheck.h"
#include "checks/Wording.h"

namespace lifelint {
namespace {

struct Obsolete {
  llvm::StringRef Name;
  llvm::StringRef Successor;
  bool IsTest;
};

constexpr Obsolete Calls[] = {
    {"IsPendingKill", "IsValid", true},
    {"IsPendingKillOrUnreachable", "IsValid", true},
    {"MarkPendingKill", "MarkAsGarbage", false},
    {"ClearPendingKill", "ClearGarbage", false},
};

std::vector<Edit> modernize(const Program &Code, Site Call, const Obsolete &Row) {
  const Layout File(Code, *Call.In->File);
  if (Call->has(Node::InsideMacro) || !File.text().substr(Call->At).starts_with(Row.Name))
    return {};
  if (!Row.IsTest)
    return {File.replace(Call->At, Call->At + Row.Name.size(), Row.Successor.str())};
  std::string Object = "this";
  if (const Node *Receiver = Call->receiver()) {
    const Wrapper Kind = Code.typeOf(Call.with(Receiver)).wrapper();
    Object = (Call->has(Node::Arrow) ? "" : "&") +
             File.text().slice(Call->Begin, Call->At).rtrim().drop_back(Call->has(Node::Arrow) ? 2 : 1).rtrim().str() +
             (Kind == Wrapper::Weak || Kind == Wrapper::Strong ? ".Get()" : "");
  }
  const std::string Test =
      (Call.In->Owner && Call.In->Owner->findMethod("IsValid") ? "::IsValid(" : "IsValid(") + Object + ")";
  const Site Parent = Call.parent();
  if (Parent->is(Syntax::Unary) && Parent->Name == "!" && Parent->End == Call->End)
    return {File.replace(Parent->Begin, Parent->End, Test)};
  return {File.replace(Call->Begin, Call->End, "!" + Test)};
}

/// Reports the pending-kill calls that Unreal 5 deprecated and then removed.
class PendingKillTestCheck final : public LifecycleCheck {
public:
  using LifecycleCheck::LifecycleCheck;

  void analyze(const Program &Code) override {
    if (Code.settings().EngineVersion.getMajor() < 5)
      return;
    for (const Obsolete &Row : Calls)
      for (const Site Call : Code.callsNamed(Row.Name)) {
        const Callee Called = Code.calleeOf(Call);
        if (Called.Target || !Called.Class || !Called.Class->IsObject)
          continue;
        report(Call.location(), subjectOf({Call}, Row.Name),
               quote(Row.Name) + " is deprecated in Unreal 5 and gone from its later versions; use " +
                   quote(Row.Successor))
            .Fix = modernize(Code, Call, Row);
      }
  }
};

} // namespace

CheckFactory pendingKillTestCheck() { return create<PendingKillTestCheck>; }

} // namespace lifelint
