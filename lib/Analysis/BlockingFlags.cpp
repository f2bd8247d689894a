#include "Analysis/BlockingFlags.h"
#include "Analysis/Hooks.h"
#include "Analysis/Patterns.h"
#include "Analysis/Search.h"

namespace lifelint {
namespace {

Routines reachOf(const Program &Code, const ClassInfo &Class, llvm::StringRef Hook) {
  Routines Reached;
  if (const Routine *Entry = Class.findMethod(Hook))
    Reached.insert(Entry);
  Code.addCallees(Reached, &Class);
  return Reached;
}

/// Records which statements some path runs.
class WorkSolver final : public SituatedSolver {
public:
  WorkSolver(const Program &Code, const Routines &Relevant, const ClassInfo &Class)
      : SituatedSolver(Code, Relevant, &Class, Circumstance::InPlay) {}

  llvm::DenseSet<const Node *> workWith(const Field &Flag, bool Holds) {
    State Start;
    Start.bind(Make.member(Make.This, Flag), Make.boolean(Holds));
    run(*Actual->findMethod("BeginPlay"), std::move(Start));
    return std::exchange(Work, {});
  }

private:
  void onStatement(Site Statement, State &) override {
    if (Code.roleOf(Statement) != Role::Log)
      Work.insert(Statement.At);
  }

  llvm::DenseSet<const Node *> Work;
};

std::optional<BlockingFlag> asBlockingFlag(const Program &Code, const ClassInfo &Class, const Field &Flag,
                                           const Routines &Ending, const Routines &Beginning) {
  BlockingFlag Found{&Flag};
  std::vector<Site> Writes;
  for (const Site Use : Code.usesOf(Flag)) {
    const Site Given = assignedValue(Use);
    if (Given && Given->is(Syntax::Literal) && Ending.contains(Use.In) && !Beginning.contains(Use.In))
      Found.Set = Use.parent();
    if (!isWritten(Code, Use) && Beginning.contains(Use.In) && !Found.Tested)
      Found.Tested = Use;
    if (isWritten(Code, Use) && !Use.In->isConstructor())
      Writes.push_back(Given);
  }
  if (!Found.Set || !Found.Tested || Flag.hasSpecifier("BlueprintReadWrite Replicated*") || !Code.seesAllUsesOf(Flag))
    return std::nullopt;
  const Symbol Text = Found.Set->child(1)->Name;
  if (!llvm::all_of(Writes, [&](Site Given) { return isLiteral(Given.At, Text); }))
    return std::nullopt;
  // EndPlay may set it only for the reasons after which play never begins again.
  class Streaming final : public SituatedSolver {
  public:
    using SituatedSolver::SituatedSolver;
    Value after(const Field &Member) {
      for (const State &End : run(*Actual->findMethod("EndPlay"), State(), Make.enumerator(Symbol("RemovedFromWorld"))))
        if (const Value Left = End.lookup(Make.member(Make.This, Member)))
          return Left;
      return nullptr;
    }
  };
  if (!Streaming(Code, Ending, &Class, Circumstance::InPlay).after(Flag))
    return std::nullopt;
  const bool Holds = Text != "false" && Text != "0";
  WorkSolver Run(Code, Beginning, Class);
  const llvm::DenseSet<const Node *> First = Run.workWith(Flag, !Holds), Second = Run.workWith(Flag, Holds);
  const bool DoesLess =
      Second.size() < First.size() && llvm::all_of(Second, [&](const Node *Each) { return First.contains(Each); });
  return DoesLess && !Run.gaveUp() ? std::optional(Found) : std::nullopt;
}

} // namespace

std::vector<BlockingFlag> findBlockingFlags(const Program &Code) {
  std::vector<BlockingFlag> Found;
  for (const ClassInfo *Class : Code.classes()) {
    const Routine *EndPlay =
        ownerKindOf(*Class) && Class->findMethod("BeginPlay") ? Class->findMethod("EndPlay") : nullptr;
    for (const Field *Flag : EndPlay ? Code.fieldsWrittenBy(*EndPlay).vec() : std::vector<const Field *>()) {
      if ((Flag->Facts.Type != "bool" && !Flag->name().str().starts_with("b")) || Flag->isStatic() ||
          llvm::any_of(Found, [&](const BlockingFlag &Known) { return Known.Flag == Flag; }))
        continue;
      if (const std::optional<BlockingFlag> Blocking =
              asBlockingFlag(Code, *Class, *Flag, reachOf(Code, *Class, "EndPlay"), reachOf(Code, *Class, "BeginPlay")))
        Found.push_back(*Blocking);
    }
  }
  return Found;
}

} // namespace lifelint
