#include "Analysis/Roots.h"
#include "Analysis/Callbacks.h"
#include "Analysis/Holders.h"
#include "Analysis/Patterns.h"

namespace lifelint {
namespace {

constexpr unsigned MostFactories = 2;

/// The call that makes the object anew each time, if the expression is one or leads to one.
Site creationOf(const Program &Code, Site Expression, unsigned Depth = 0) {
  const Site Origin = originOf(Code, Expression);
  if (!Origin->is(Syntax::Call))
    return {};
  const Callee Called = Code.calleeOf(Origin);
  if (Called.Engine->makesObject())
    return Called.Engine->Does == Role::Load ? Site() : Origin;
  if (!Called.Target || !Called.Target->hasBody() || Depth == MostFactories)
    return {};
  bool MakesAny = false;
  for (const Node &Each : Called.Target->root().subtree()) {
    if (!Each.is(Syntax::Return) || !Each.child(0) || isLiteral(Each.child(0), "nullptr"))
      continue;
    if (!creationOf(Code, {Called.Target, Each.child(0)}, Depth + 1))
      return {};
    MakesAny = true;
  }
  return MakesAny ? Origin : Site();
}

/// For a member, what is stored in it: nearest before the use, or else anywhere.
Site creationStoredIn(const Program &Code, const Field &Member, Site Use) {
  Site Found;
  for (const Site Each : Code.usesOf(Member))
    if (const Site Made = assignedValue(Each) ? creationOf(Code, assignedValue(Each)) : Site();
        Made && (!Found || (Each.In == Use.In && Each.At < Use.At)))
      Found = Made;
  return Found;
}

bool isEngineCreation(const Program &Code, Site Expression) {
  return Expression->is(Syntax::Call) && !Code.calleeOf(Expression).Target && creationOf(Code, Expression);
}

/// Whether only new objects are ever stored in it, so that it cannot be another name for some other holder's.
bool holdsOnlyItsOwn(const Program &Code, const Field &Member) {
  return !Member.isSetFromOutside() && llvm::all_of(Code.usesOf(Member), [&](Site Use) {
    const Site Given = assignedValue(Use);
    return Given ? isLiteral(Given.At, "nullptr") || isEngineCreation(Code, stripped(Code, Given))
                 : !isWritten(Code, Use);
  });
}

bool runsOnce(const Program &Code, const Routine &Function, unsigned Depth = 0) {
  if (Function.Owner && !Function.isStatic() && !Function.isReflected() &&
      lifetimeOf(Code, *Function.Owner) == Lifetime::Process && isEngineHook(Function.Name))
    return true;
  const llvm::ArrayRef<Site> Callers = Code.callersOf(Function);
  return Depth <= MostFactories && !Callers.empty() && !Function.isReflected() &&
         llvm::all_of(Callers, [&](Site Call) { return runsOnce(Code, *Call.In, Depth + 1); });
}

/// Whether the object goes into a static, or into a member of something that exists once.
bool isSingleton(const Program &Code, Site Call, Site Object, const Field *Holder) {
  const auto IsStaticLocal = [&](Site Each) {
    const Node *Declaration = Each->is(Syntax::Local) ? Each.In->declarationOf(Each->Slot) : nullptr;
    return Each->has(Node::Static) ? Each->is(Syntax::Declare) : Declaration && Declaration->has(Node::Static);
  };
  if (Holder && (Holder->isStatic() || lifetimeOf(Code, *Holder->Owner) == Lifetime::Process))
    return true;
  for (Site Outer = Call; Outer; Outer = Outer.parent()) {
    if (IsStaticLocal(Outer))
      return true;
    // A test of a static decides whether it happens at all.
    if (Outer->is(Syntax::If) && llvm::any_of(Outer->child(0)->subtree(), [&](const Node &Each) {
          const Field *Named = Code.fieldOf(Call.with(&Each));
          return IsStaticLocal(Call.with(&Each)) || (Named && Named->isStatic() && !Named->Facts.IsConst);
        }))
      return true;
  }
  const auto FillsStatic = [&](Site Caller) {
    const Keeper Into = destinationOf(Code, Caller);
    return (Into.Member && Into.Member->isStatic()) || IsStaticLocal(wrapped(Code, Caller).parent());
  };
  const llvm::ArrayRef<Site> Callers = Code.callersOf(*Call.In);
  return (Object && IsStaticLocal(stripped(Code, Object))) || runsOnce(Code, *Call.In) ||
         (!Callers.empty() && llvm::all_of(Callers, FillsStatic));
}

bool mayUnroot(const Program &Code, Site Removal, const ClassInfo *Class, const Field *Holder, Site Created) {
  const ClassInfo *Other = Code.calleeOf(Removal).Class;
  if (Class && Other && Other->IsObject && Class->IsObject && !Class->isRelatedTo(*Other) && Other->Name != "UObject" &&
      (Class->isVisible() || Other->isVisible() || (Class->IsEngine && Other->IsEngine)) &&
      !(Class->isVisible() && !Other->isVisible() && !Other->IsEngine &&
        llvm::any_of(Class->Lineage, [](const ClassInfo *Each) { return !Each->isVisible() && !Each->IsEngine; })))
    return false;
  if (hasOwnReceiver(*Removal.At) || !Created)
    return true;
  const Site Object = Removal.with(Removal->receiver());
  if (const Site Made = originOf(Code, Object); isEngineCreation(Code, Made) && isEngineCreation(Code, Created))
    return Made == Created;
  const Field *Source = sourceOf(Code, Object).Member;
  return !Source || Source == Holder || !isEngineCreation(Code, Created) || !holdsOnlyItsOwn(Code, *Source);
}

/// Whether a new object stays out of the hands of the project's other code.
bool staysLocal(const Program &Code, Site Object) {
  return Object && Object->is(Syntax::Local) && llvm::all_of(Object.In->root().subtree(), [&](const Node &Each) {
           if (!Each.is(Syntax::Local) || Each.Slot != Object->Slot)
             return true;
           const Site Use = wrapped(Code, Object.with(&Each)), Parent = Use.parent();
           if (Parent->is(Syntax::Call))
             return !Code.calleeOf(Parent).Target && (Parent->receiver() == Use.At || !Parent->receiver());
           return Parent->is(Syntax::Member) || Parent->is(Syntax::If) || Parent->is(Syntax::Unary) ||
                  Parent->is(Syntax::Binary) || (Parent->is(Syntax::Construct) && Parent->has(Node::OnHeap));
         });
}

} // namespace

Roots::Roots(const Program &Code) {
  const std::vector<Site> Additions = Code.callsWith(Role::Root);
  const std::vector<Site> Removals = Code.callsWith(Role::Unroot);
  for (const Site Call : Additions) {
    const Site Object = Call.with(hasOwnReceiver(*Call.At) ? nullptr : Call->receiver());
    const Field *Holder = Object ? sourceOf(Code, Object).Member : nullptr;
    const Site Created = !Object ? Site() : Holder ? creationStoredIn(Code, *Holder, Call) : creationOf(Code, Object);
    const ClassInfo *Class = Code.calleeOf(Call).Class;
    if (Created && !Holder)
      Holder = destinationOf(Code, Created).Member;
    if ((Object && !Created) || (Class && lifetimeOf(Code, *Class) == Lifetime::Process) ||
        isSingleton(Code, Call, Object, Holder))
      continue;
    // In one file, only a private holder that nothing hands on shows all that can unroot the object.
    const bool IsInView = Code.isWholeProject() ? !Code.isMentionedUnseen(Symbol("RemoveFromRoot"))
                                                : Holder && Code.seesAllUsesOf(*Holder) && !isHandedOn(Code, *Holder) &&
                                                      !Code.get<Fates>().of(*Holder).Escapes && Class &&
                                                      (Class->isVisible() ? Code.seesAllMethodsOf(*Class) : true);
    if (!IsInView)
      continue;
    Rooting &Added = All.emplace_back(Rooting{Call, Created});
    llvm::copy_if(Removals, std::back_inserter(Added.Removals), [&](Site Each) {
      // A file that roots objects of its own is taken to unroot only those, and what it is handed.
      const bool IsSpokenFor = Each.In->File != Call.In->File && !hasOwnReceiver(*Each.At) &&
                               llvm::any_of(Additions, [&](Site Other) { return Other.In->File == Each.In->File; });
      return mayUnroot(Code, Each, Class, Holder, Created) && !(IsSpokenFor && staysLocal(Code, Object));
    });
  }
}

} // namespace lifelint
