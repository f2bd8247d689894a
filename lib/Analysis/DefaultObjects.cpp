#include "Analysis/DefaultObjects.h"
#include "Analysis/Patterns.h"
#include "Analysis/Search.h"
#include "Engine/Table.h"

namespace lifelint {
namespace {

class WorldSolver final : public SituatedSolver {
public:
  WorldSolver(const Program &Code, const Routines &Relevant, const Routine &Constructor, std::vector<WorldUse> &Found)
      : SituatedSolver(Code, Relevant, Constructor.Owner, Circumstance::DefaultObject), Found(Found) {}

private:
  void note(WorldUse::Kind What, Site At, State &Now) {
    if (const Context *Reached = contextOf(At); Seen.insert(Reached->trail().front().At).second)
      Found.push_back({What, Reached->trail()});
    Now.IsHalted = true;
  }

  void onMissing(Site At, State &Now) override { note(WorldUse::Dereferences, At, Now); }

  std::optional<Value> onCall(const CallEvent &Call, State &Now) override {
    const Value First = Call.argument(0);
    const bool HasNoWorld = First == Make.This || First == Make.Missing;
    const bool IsStatics = !Call.Target && Call.At->Scope == "UGameplayStatics";
    if (Call.role() == Role::UseWorld && Call.Object == Make.This)
      note(WorldUse::Dereferences, Call.At, Now);
    else if (Call.role() == Role::CreateWidget && HasNoWorld)
      note(WorldUse::CreatesWidget, Call.At, Now);
    else if (IsStatics && HasNoWorld && isAmong(Call.name(), "BeginDeferred* Spawn*") && Call.role() != Role::Create)
      note(WorldUse::Spawns, Call.At, Now);
    // What is looked up through the world is missing too, and so is a component's owner.
    else if ((IsStatics && HasNoWorld && isAmong(Call.name(), "GetPlayer* GetGame* GetActorOfClass")) ||
             (Call.name() == "GetOwner" && Call.Object == Make.This && !Call.Target))
      return Make.Missing;
    return SituatedSolver::onCall(Call, Now);
  }

  std::vector<WorldUse> &Found;
  llvm::DenseSet<const Node *> Seen;
};

class TickSolver final : public SituatedSolver {
public:
  TickSolver(const Program &Code, const Routines &Relevant, const ClassInfo &Class)
      : SituatedSolver(Code, Relevant, &Class, Circumstance::DefaultObject) {}

  /// The first thing that Tick does, if every path gets there or does something else.
  Site certainWork() {
    std::vector<const Field *> Members;
    for (const ClassInfo *Each : Actual->Lineage)
      llvm::append_range(Members, Each->Fields);
    Paths Live = construct(Members, /*AsDefaultObject=*/true);
    const Value Never = Make.enumerator(Symbol("Never")), Always = Make.enumerator(Symbol("Always"));
    bool AsksEachFrame = true;
    if (const Routine *Type = Actual->findMethod("GetTickableTickType")) {
      const auto Ticks = [&](const State &End) {
        return is(returned(End), Term::Enumerator) && returned(End) != Never;
      };
      const Paths Answers = run(*Type, Live);
      if (Answers.empty() || !llvm::all_of(Answers, Ticks))
        return {};
      AsksEachFrame = llvm::any_of(Answers, [&](const State &End) { return returned(End) != Always; });
    }
    for (const llvm::StringRef Gate : {"IsAllowedToTick", AsksEachFrame ? "IsTickable" : ""})
      if (const Routine *Test = Actual->findMethod(Gate)) {
        const Paths Answers = run(*Test, Live);
        if (Answers.empty() ||
            !llvm::all_of(Answers, [&](const State &End) { return truthOf(End, returned(End)) == true; }))
          return {};
      }
    IsTicking = true;
    const Paths Idle = run(*Actual->findMethod("Tick"), std::move(Live));
    return Idle.empty() && !IsUncertain && !gaveUp() ? Work : Site();
  }

private:
  void onStatement(Site Statement, State &Now) override {
    const Callee Called =
        Statement->is(Syntax::Call) ? Code.calleeOf(Statement) : Callee{.Engine = &engineCall("", "")};
    const bool IsLookedInto = Called.OnThis && Called.Target && !Called.Target->isBlueprintEvent();
    const bool IsIdle = Statement->is(Syntax::Unseen) || Statement->is(Syntax::Declare) || IsLookedInto ||
                        Statement->Scope == "Super" ||
                        llvm::is_contained({Role::Assert, Role::Validity}, Called.Engine->Does) ||
                        (Called.Engine->Does == Role::Log && !Statement->Name.str().starts_with("UE_LOG")) ||
                        (Statement->child(0) && !Statement->is(Syntax::Call) && Statement->child(0)->is(Syntax::Local));
    IsUncertain |= IsTicking && Statement->is(Syntax::Unseen);
    if (IsTicking && !IsIdle) {
      Work = Work ? Work : Statement;
      Now.IsHalted = true;
    }
  }

  void onMissing(Site At, State &) override { Work = Work || !IsTicking ? Work : At; }

  bool IsTicking = false, IsUncertain = false;
  Site Work;
};

bool startsOffTickList(const ClassInfo &Class) {
  return llvm::any_of(Class.Lineage, [](const ClassInfo *Each) {
    if (!Each->isVisible())
      return !Each->IsEngine;
    return llvm::any_of(Each->Methods, [](const Routine *Method) {
      const bool RunsEarly = Method->isConstructor() || Method->Name == "PostInitProperties";
      return RunsEarly &&
             (Method->isUnseen() || (Method->hasBody() && (mentions(Method->root(), "Never") ||
                                                           mentions(Method->root(), "SetTickableTickType"))));
    });
  });
}

} // namespace

std::vector<WorldUse> findWorldUsesInConstructors(const Program &Code) {
  Routines Constructors;
  for (const Routine &Each : Code.routines())
    if (Each.isConstructor() && Each.Owner->IsObject && Each.hasBody())
      Constructors.insert(&Each);
  Routines Reached = Constructors;
  Code.addCallees(Reached);
  const auto TouchesWorld = [&](const Routine *Function) {
    return Function->hasBody() && llvm::any_of(Function->root().subtree(), [&](const Node &Each) {
             return Each.is(Syntax::Call) &&
                    (Each.Scope == "UGameplayStatics" ||
                     llvm::is_contained({Role::World, Role::UseWorld, Role::CreateWidget, Role::Relative},
                                        Code.roleOf({Function, &Each})));
           });
  };
  Routines Relevant;
  Relevant.insert_range(llvm::make_filter_range(Reached, TouchesWorld));
  Code.addCallers(Relevant);
  std::vector<WorldUse> Found;
  for (const Routine *Constructor : Constructors)
    if (Relevant.contains(Constructor))
      WorldSolver(Code, Relevant, *Constructor, Found).run(*Constructor, State());
  return Found;
}

std::vector<TickingDefault> findTickingDefaults(const Program &Code) {
  std::vector<TickingDefault> Found;
  for (const ClassInfo *Class : Code.classes()) {
    const Routine *Tick = Class->IsObject && Class->isA("FTickableGameObject") ? Class->findMethod("Tick") : nullptr;
    if (!Tick || !Tick->hasBody() || Class->isA("USCTickableObject") || Class->isA("UTickableWorldSubsystem") ||
        startsOffTickList(*Class) ||
        llvm::any_of(Found, [&](const TickingDefault &Earlier) { return Class->isA(Earlier.Class); }))
      continue;
    Routines Relevant;
    for (const llvm::StringRef Name : {"Tick", "IsTickable", "IsAllowedToTick", "GetTickableTickType"})
      if (const Routine *Method = Class->findMethod(Name))
        Relevant.insert(Method);
    Code.addCallees(Relevant, Class);
    if (const Site Work = TickSolver(Code, Relevant, *Class).certainWork())
      Found.push_back({Class, Tick, Work});
  }
  return Found;
}

} // namespace lifelint
