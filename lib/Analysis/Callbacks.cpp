// What a callback is bound to, and which pointers it trusts.
#include "Analysis/Callbacks.h"
#include "Analysis/Patterns.h"
#include "Engine/Hierarchy.h"
#include "Engine/Table.h"

namespace lifelint {
namespace {

constexpr unsigned MostWrappers = 4;

std::optional<Callback> callbackOf(const Program &Code, Site Argument, unsigned Depth);

std::optional<Callback> boundBy(const Program &Code, Site Call, const Binder &Row, unsigned Depth) {
  const bool HasObject = Row.How != Binding::Lambda;
  const Site Callable = Call.with(Call->argument(HasObject));
  const std::optional<Callback> Inner = Callable ? callbackOf(Code, Callable, Depth + 1) : std::nullopt;
  return Callback{Row.How, Call, Call.with(HasObject ? Call->argument(0) : nullptr), Inner ? Inner->Lambda : Site()};
}

/// `FTimerDelegate Fire; Fire.BindLambda(...);`: the last binding before the use, or for a member any in its class.
std::optional<Callback> boundEarlier(const Program &Code, Site Delegate, unsigned Depth) {
  std::vector<Site> Uses;
  if (const Field *Member = Code.fieldOf(Delegate))
    Uses = Code.usesOf(*Member);
  for (const Node &Each : Delegate->is(Syntax::Local) ? Delegate.In->root().subtree() : llvm::ArrayRef<Node>())
    if (Each.is(Syntax::Local) && Each.Slot == Delegate->Slot && &Each < Delegate.At)
      Uses.push_back(Delegate.with(&Each));
  std::optional<Callback> Found;
  for (const Site Use : Uses) {
    const Site Call = Use.parent(), Given = assignedValue(Use);
    const Binder *Row =
        Call->receiver() == Use.At && Call->Name.str().starts_with("Bind") ? findBinder(Call->Name) : nullptr;
    if (Row || Given)
      Found = Row ? boundBy(Code, Call, *Row, Depth) : callbackOf(Code, Given, Depth + 1);
    if (Found && Use.In == Delegate.In && Use.At > Delegate.At)
      break;
  }
  return Found;
}

std::optional<Callback> callbackOf(const Program &Code, Site Argument, unsigned Depth) {
  if (Depth > MostWrappers)
    return std::nullopt;
  const Site Origin = originOf(Code, Argument);
  if (Origin->is(Syntax::Lambda))
    return Callback{.Lambda = Origin};
  if (!Origin->is(Syntax::Call))
    return boundEarlier(Code, Origin, Depth);
  if (Code.calleeOf(Origin).Target)
    return std::nullopt;
  if (const Binder *Row = findBinder(Origin->Name); Row && Row->Into == Sink::None)
    return boundBy(Code, Origin, *Row, Depth);
  // `FTimerDelegate(...)` and `TFunction<void()>(...)` only wrap it.
  const bool Wraps = !Origin->receiver() && Origin->argument(0) && !Origin->argument(1) &&
                     isAmong(Origin->Name, "F* TFunction TUniqueFunction");
  return Wraps ? callbackOf(Code, Origin.with(Origin->argument(0)), Depth + 1) : std::nullopt;
}

bool usesThis(const Program &Code, Site Part) {
  const bool InheritsUnseen =
      llvm::any_of(Part.In->Owner->Lineage, [](const ClassInfo *Each) { return !Each->isVisible(); });
  switch (Part->Kind) {
  case Syntax::This:
    return true;
  case Syntax::Name:
    if (Code.fieldOf(Part) || !Part->Scope.empty() || !InheritsUnseen)
      return isOwnMember(Code, Part) && !Part.parent()->is(Syntax::Unseen) && Part->Scope.empty();
    return !Part->Name.str().starts_with("G") && !engineVariableType(Part->Name).empty();
  case Syntax::Call: {
    const Callee Called = Code.calleeOf(Part);
    return Called.OnThis && !Part->receiver() && (Called.Target || (InheritsUnseen && !isFreeCall(Part->Name)));
  }
  default:
    return false;
  }
}

/// Whether a local of the function around the lambda is used inside it.
bool isCaptured(Site Lambda, Site Local) {
  const Node *Declaration = Local.In->declarationOf(Local->Slot);
  return Declaration && !Routine::bodyOf(*Lambda.At).contains(*Declaration) && !Declaration->has(Node::Static) &&
         (!Lambda->contains(*Declaration) || Declaration->is(Syntax::Capture));
}

/// Whether it carries something that tells it, or ensures, that its objects are still there.
bool carriesGuard(const Program &Code, Site Lambda) {
  return llvm::any_of(Lambda->subtree(), [&](const Node &Each) {
    const Site Local = Lambda.with(&Each);
    if (!(Each.is(Syntax::Local) && isCaptured(Lambda, Local)) &&
        !(Each.is(Syntax::Capture) && Lambda.In->parentOf(Each) == Lambda.At && !isAmong(Each.Name, "this *this = &")))
      return false;
    const Node *Declaration = Lambda.In->declarationOf(Each.Slot);
    if (!Declaration)
      return false;
    const Wrapper Kind = Code.typeOf(Lambda.with(Declaration)).wrapper();
    const bool IsOfThis = llvm::any_of(Declaration->subtree(), [](const Node &Part) {
      return Part.is(Syntax::This) || isAmong(Part.Name, "AsShared AsWeak SharedThis shared_from_this weak_from_this");
    });
    const bool IsToken = Kind == Wrapper::Weak && Code.typeOf(Lambda.with(Declaration)).head() == "TWeakPtr";
    return (IsToken && Each.is(Syntax::Local)) ||
           (IsOfThis && Kind != Wrapper::Pointer && (Kind != Wrapper::Weak || Each.is(Syntax::Local)) &&
            (Kind != Wrapper::None ||
             (Declaration->child(0) && isAmong(Declaration->child(0)->Name, "As* Shared* shared* weak*"))));
  });
}

/// Whether an object is sure to be there for as long as the one that the callback is weakly bound to.
bool livesWithBound(const Program &Code, Site Origin, const Callback &Bound) {
  if (!Bound.Object || Bound.How == Binding::Raw)
    return false;
  const Site Object = originOf(Code, Bound.Object);
  if (Object.At == Origin.At ||
      (Object->Kind == Origin->Kind && Object->Name == Origin->Name && Object->Slot == Origin->Slot))
    return true;
  const Field *Member = isOwnMember(Code, Origin) ? Code.fieldOf(Origin) : nullptr;
  const ClassInfo *Class = Code.classOf(Origin);
  return Object->is(Syntax::This) && ((Member && Member->isReflected() && !(Class && Class->isA("AActor"))) ||
                                      llvm::is_contained({Role::Relative, Role::World}, Code.roleOf(Origin)));
}

bool isRootedIn(const Program &Code, Site Local) {
  return llvm::any_of(Local.In->root().subtree(), [&](const Node &Each) {
    return isAmong(Each.Name, "AddToRoot RemoveFromRoot ClearInternalFlags") && Each.receiver() &&
           displayName(Code, Local.with(Each.receiver())) == displayName(Code, Local);
  });
}

} // namespace

std::optional<Callback> callbackOf(const Program &Code, Site Argument) { return callbackOf(Code, Argument, 0); }

std::vector<RawUse> rawUsesOf(const Program &Code, const Callback &Bound) {
  const Site Lambda = Bound.Lambda;
  if (Bound.How == Binding::Raw) {
    const bool IsThis = Bound.Object && Bound.Object.In->Owner && originOf(Code, Bound.Object)->is(Syntax::This);
    return IsThis ? std::vector{RawUse{Bound.Object, Bound.Object.In->Owner}} : std::vector<RawUse>();
  }
  if (!Lambda || Bound.How == Binding::Weak)
    return {};
  const auto Captures = [&](llvm::StringRef Names) {
    return llvm::any_of(Lambda->children(), [&](const Node &Each) {
      return Each.is(Syntax::Capture) && llvm::is_contained(llvm::split(Names, ' '), Each.Name.str());
    });
  };
  const ClassInfo *Own = Lambda.In->isStatic() ? nullptr : Lambda.In->Owner;
  const bool BindsShared = Bound.How == Binding::WeakLambda && Bound.Object &&
                           Code.roleOf(stripped(Code, Bound.Object)) == Role::Other &&
                           isAmong(stripped(Code, Bound.Object)->Name, "AsShared SharedThis");
  const bool TrustsThis = !Own || BindsShared || carriesGuard(Code, Lambda) ||
                          (Bound.Object && (originOf(Code, Bound.Object)->is(Syntax::This) ||
                                            isOwnMember(Code, originOf(Code, Bound.Object)) ||
                                            Code.roleOf(originOf(Code, Bound.Object)) == Role::Relative));
  std::vector<RawUse> Uses;
  const auto Add = [&](RawUse Use) {
    if (llvm::none_of(Uses, [&](const RawUse &Known) { return Known.Name == Use.Name; }))
      Uses.insert(Use.Name.empty() ? Uses.begin() : Uses.end(), Use);
  };
  for (const Node &Each : Routine::bodyOf(*Lambda.At).subtree()) {
    const Site Part = Lambda.with(&Each);
    if (!TrustsThis && Captures("this = &") && !Captures("*this") && usesThis(Code, Part))
      Add({Part, Own});
    if (!Each.is(Syntax::Local) || !isCaptured(Lambda, Part) || Code.typeOf(Part).wrapper() != Wrapper::Pointer)
      continue;
    const Site Origin = originOf(Code, Part), Parent = Part.parent();
    const ClassInfo *Class = Code.classOf(Part);
    if (Parent->is(Syntax::Binary) && (Parent->Name == "==" || Parent->Name == "!="))
      continue; // Comparing a pointer does not touch its object.
    if (Origin->is(Syntax::This) && !TrustsThis)
      Add({Part, Own});
    else if (!Origin->is(Syntax::This) && Class && Class->IsObject && !livesWithBound(Code, Origin, Bound) &&
             Code.roleOf(Origin) != Role::Worldless && !isRootedIn(Code, Part) && !isRootedIn(Code, Origin))
      Add({Part, Class, Each.Name});
  }
  return Uses;
}

Keeper sourceOf(const Program &Code, Site Expression) {
  for (unsigned Step = 0; Step < 2 * MostWrappers; ++Step) {
    Expression = originOf(Code, Expression);
    if (const Field *Member = Code.fieldOf(Expression))
      return {Member};
    const Node *Inner = nullptr;
    if (Expression->is(Syntax::Local)) {
      const Node *Declaration = Expression.In->declarationOf(Expression->Slot);
      const Node *Parent = Declaration ? Expression.In->parentOf(*Declaration) : nullptr;
      Inner = Parent && Parent->is(Syntax::ForEach) ? Parent->child(1) : nullptr;
    } else if (Expression->is(Syntax::Index) || (Expression->is(Syntax::Member) && Expression->Name == "Value")) {
      Inner = Expression->child(0);
    } else if (Expression->receiver() && Code.typeOf(Expression.with(Expression->receiver())).isContainer()) {
      Inner = Expression->receiver();
    }
    if (!Inner)
      break;
    Expression.At = Inner;
  }
  return {nullptr, true};
}

bool isHandedOn(const Program &Code, const Field &Member) {
  return llvm::any_of(Code.usesOf(Member), [&](Site Use) {
    const Site Call = wrapped(Code, Use).parent();
    const Routine *Target = Call->is(Syntax::Call) ? Code.calleeOf(Call).Target : nullptr;
    return Target && Target->isUnseen();
  });
}

Keeper destinationOf(const Program &Code, Site After, unsigned Slot) {
  for (const Node &Each : After.In->root().subtree())
    if (Each.is(Syntax::Local) && Each.Slot == Slot && &Each > After.At)
      if (const Keeper Later = destinationOf(Code, After.with(&Each)); Later.Member || Later.IsUnknown)
        return Later;
  return {};
}

Keeper destinationOf(const Program &Code, Site Expression) {
  const auto OfLocal = [&, Expression](unsigned Slot) { return destinationOf(Code, Expression, Slot); };
  Expression = wrapped(Code, Expression);
  const Site Parent = Expression.parent();
  if (Parent->is(Syntax::Declare))
    return Parent->has(Node::Static) ? Keeper{nullptr, true} : OfLocal(Parent->Slot);
  if (Parent->is(Syntax::Assign) && Parent->child(1) == Expression.At)
    return Parent->child(0)->is(Syntax::Local) &&
                   !Parent.In->declarationOf(Parent->child(0)->Slot)->has(Node::ByReference)
               ? OfLocal(Parent->child(0)->Slot)
               : sourceOf(Code, Parent.with(Parent->child(0)));
  if (!Parent->is(Syntax::Call) || Parent->receiver() == Expression.At)
    return {nullptr, Parent->is(Syntax::Return) || Parent->is(Syntax::Construct)};
  if (Parent->receiver() && Code.typeOf(Parent.with(Parent->receiver())).isContainer())
    return sourceOf(Code, Parent.with(Parent->receiver()));
  return {nullptr, !isAmong(Parent->Name, "SetTimer ClearTimer IsTimer* GetTimer* UE_LOG")};
}

} // namespace lifelint
