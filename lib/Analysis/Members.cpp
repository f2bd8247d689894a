#include "Analysis/Members.h"
#include "Analysis/Holders.h"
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

/// The methods that the engine or Blueprint calls during play.
std::vector<const Routine *> playEntriesOf(const ClassInfo &Class) {
  std::vector<const Routine *> Entries = finalMethodsOf(Class);
  std::erase_if(Entries, [](const Routine *Each) {
    return !Each->hasBody() || Each->isStatic() || isLoadingHook(Each->Name) || isCollectionHook(Each->Name) ||
           Each->hasSpecifier("CallInEditor") || !(Each->isReflected() || isLifecycleOverride(*Each));
  });
  return Entries;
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

class NullUseSolver final : public SituatedSolver {
public:
  NullUseSolver(const Program &Code, const Routines &Relevant, const ClassInfo &Class)
      : SituatedSolver(Code, Relevant, &Class, Circumstance::InPlay) {}

  Trail useOf(const Field &Member, const Routine &Entry) {
    State Start;
    Start.bind(Make.member(Make.This, Member), Make.Missing);
    run(Entry, std::move(Start));
    return Used;
  }

private:
  void onMissing(Site At, State &Now) override {
    // A test of some other member may stand for this one.
    const auto IsAboutThis = [&](const State::Binding &Each) {
      return Each.first->is(Term::Truth) && Each.first->Base->is(Term::Member);
    };
    if (Used.empty() && llvm::none_of(Now.bindings(), IsAboutThis))
      Used = contextOf(At)->trail();
  }

  Trail Used;
};

/// The one hook from which all the writes of a member are reached, if there is one.
llvm::StringRef onlyHookWriting(const Program &Code, const Field &Member, Site &Made) {
  Routines Writers;
  for (const Site Use : Code.usesOf(Member))
    if (isWritten(Code, Use) && !isLiteral(assignedValue(Use).At, "nullptr")) {
      Writers.insert(Use.In);
      Made = Use;
    }
  Code.addCallers(Writers);
  llvm::StringRef Hook;
  for (const Routine *Each : Writers) {
    const bool IsHook = Each->Name == "PostActorCreated" || Each->Name == "PostLoad";
    if (IsHook
            ? !Hook.empty() && Hook != Each->Name.str()
            : Each->isReflected() || Each->isConstructor() || isEngineHook(Each->Name) || Code.callersOf(*Each).empty())
      return {};
    Hook = IsHook ? Each->Name.str() : Hook;
  }
  return Hook;
}

class StoreWatcher final : public SituatedSolver {
public:
  StoreWatcher(const Program &Code, const Routines &Relevant, const ClassInfo &Class)
      : SituatedSolver(Code, Relevant, &Class, Circumstance::InPlay) {}

  std::vector<std::pair<const Field *, Trail>> Stores;

private:
  void onStore(Site At, Value Place, Value Content, State &) override {
    const Value Variable = Place->root() == Make.This ? Place->innermostVariable() : nullptr;
    if (is(Content, Term::Made) && Code.roleOf(Content->Where) == Role::Create && Variable && Variable->Declared &&
        Variable->Declared->isReflected() && !(Content->Class && Content->Class->isA("UActorComponent")) &&
        holdingOf(Code, *Variable->Declared).Through == Wrapper::Pointer)
      Stores.emplace_back(Variable->Declared, contextOf(At)->trail());
  }
};

/// The nearest word on clusters in a class or its bases, if it is a yes.
std::optional<Location> optInOf(const ClassInfo &Class) {
  for (const ClassInfo *Each : Class.Lineage)
    for (const Routine *Method : Each->Methods) {
      const bool IsHook = Method->Name == "CanBeInCluster" || Method->Name == "CanBeClusterRoot";
      if ((IsHook || Method->isConstructor()) && Method->isUnseen())
        return std::nullopt;
      if (!Method->hasBody() || !(IsHook || Method->isConstructor()))
        continue;
      for (const Node &Part : Method->body().children()) {
        const bool Sets = Part.is(Syntax::Assign) && Part.child(0)->Name == "bCanBeInCluster";
        if (Sets || (IsHook && Part.is(Syntax::Return)))
          if (const bool Says = isLiteral(Part.child(Sets), "true"); Says || Method->Name != "CanBeClusterRoot")
            return Says ? std::optional(Site{Method, &Part}.start()) : std::nullopt;
      }
    }
  return std::nullopt;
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

std::vector<HalfMadeMember> findHalfMadeMembers(const Program &Code) {
  std::vector<HalfMadeMember> Found;
  for (const ClassInfo *Class : Code.classes()) {
    llvm::SetVector<const Field *> Written;
    for (const llvm::StringRef Name : {"PostActorCreated", "PostLoad"})
      if (const Routine *Hook =
              Class->isA("AActor") || Class->isA("UActorComponent") ? Class->findMethod(Name) : nullptr;
          Hook && Hook->Owner == Class)
        Written.insert_range(Code.fieldsWrittenBy(*Hook));
    for (const Field *Member : Written) {
      HalfMadeMember Half{Member};
      if (Member->isStatic() || !Code.typeOf(*Member).isPointerLike() || Member->isSetFromOutside() ||
          !Code.seesAllUsesOf(*Member) ||
          llvm::any_of(Found, [&](const HalfMadeMember &Known) { return Known.Member == Member; }))
        continue;
      Half.Hook = onlyHookWriting(Code, *Member, Half.Made);
      const bool IsSaved = Member->isReflected() && !Member->hasSpecifier("Transient transient");
      if (Half.Hook.empty() || (Half.Hook == "PostActorCreated" && IsSaved))
        continue;
      const Search Uses(Code, Code.usesOf(*Member));
      for (const Routine *Entry : playEntriesOf(*Class))
        if (Half.Used.empty() && Uses.leadsToCandidate(*Entry))
          Half.Used = NullUseSolver(Code, Uses.relevant(), *Class).useOf(*Member, *Entry);
      if (!Half.Used.empty())
        Found.push_back(std::move(Half));
    }
  }
  return Found;
}

std::vector<LateReference> findLateReferences(const Program &Code) {
  std::vector<LateReference> Found;
  std::optional<Search> Creations;
  llvm::DenseSet<const Node *> Reported;
  for (const ClassInfo *Class : Code.classes()) {
    const std::optional<Location> OptsIn = Class->IsObject ? optInOf(*Class) : std::nullopt;
    if (!OptsIn)
      continue;
    if (!Creations)
      Creations.emplace(Code, Code.callsWith(Role::Create));
    StoreWatcher Run(Code, Creations->relevant(), *Class);
    for (const Routine *Entry : playEntriesOf(*Class))
      if (Creations->leadsToCandidate(*Entry))
        Run.run(*Entry, State());
    for (auto &[Member, Stored] : Run.Stores)
      if (!mentions(Stored.back().In->root(), "AddToCluster") && Reported.insert(Stored.back().At).second)
        Found.push_back({Member, *OptsIn, std::move(Stored)});
  }
  return Found;
}

} // namespace lifelint
