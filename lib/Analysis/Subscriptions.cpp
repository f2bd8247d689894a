// Pairs the calls that hand callbacks over with those that take them back.
#include "Analysis/Subscriptions.h"
#include "Analysis/Patterns.h"
#include "Analysis/Search.h"
#include "Engine/Table.h"

namespace lifelint {
namespace {

/// The engine's calls of those names; a container's Add or Remove is something else.
std::vector<Site> engineCallsNamed(const Program &Code, llvm::StringRef Names) {
  std::vector<Site> Calls;
  for (const llvm::StringRef Name : llvm::split(Names, ' '))
    for (const Site Call : Code.callsNamed(Name))
      if (!(Call->receiver() && Code.typeOf(Call.with(Call->receiver())).pointee().isContainer()) &&
          !Code.calleeOf(Call).Target)
        Calls.push_back(Call);
  return Calls;
}

/// Empty where the delegate is a parameter or otherwise unknown.
Symbol delegateNameOf(const Program &Code, Site Call) {
  const Site Delegate = Call->receiver() ? originOf(Code, Call.with(Call->receiver())) : Site();
  if (!Delegate || Delegate->is(Syntax::Local))
    return {};
  // A getter stands for the member that it gives.
  const Routine *Getter = Delegate->is(Syntax::Call) ? Code.calleeOf(Delegate).Target : nullptr;
  if (const Node *Only = Getter && Getter->hasBody() ? Getter->body().child(0) : nullptr;
      Only && Only->is(Syntax::Return) && Only->child(0))
    return displayName(Code, {Getter, Only->child(0)});
  return displayName(Code, Delegate);
}

std::optional<Callback> callbackHandedTo(const Program &Code, Site Call, const Binder &Row) {
  if (Row.Into == Sink::Delegate && Call->Name != "Add") {
    const bool HasObject = Row.How != Binding::Lambda;
    const Node *Callable = Call->argument(HasObject);
    const std::optional<Callback> Inner =
        Callable && Row.How != Binding::Weak ? callbackOf(Code, Call.with(Callable)) : std::nullopt;
    return Callback{Row.How, Call, Call.with(HasObject ? Call->argument(0) : nullptr), Inner ? Inner->Lambda : Site()};
  }
  for (const Node &Argument : Call->arguments()) {
    if (Row.Into == Sink::Timer && Argument.is(Syntax::This))
      return Callback{Binding::Weak, Call, Call.with(&Argument)};
    const bool MayBeCallable = Call->Name != "Add" || !(Argument.is(Syntax::Name) || Argument.is(Syntax::Member) ||
                                                        Argument.is(Syntax::Lambda));
    if (std::optional<Callback> Found = MayBeCallable ? callbackOf(Code, Call.with(&Argument)) : std::nullopt)
      return Call->Name != "Add" || Found->Made ? Found : std::nullopt;
  }
  return std::nullopt;
}

/// A ticker whose callback can return false takes itself off.
bool stopsItself(const Program &Code, const Callback &Runs) {
  const Routine *Method =
      Runs.Made && Runs.Made->argument(1) ? Code.routineOf(Runs.Made.with(Runs.Made->argument(1))) : nullptr;
  if (!Runs.Lambda && !(Method && Method->hasBody()))
    return true;
  return llvm::any_of(Runs.Lambda ? Runs.Lambda->subtree() : Method->root().subtree(),
                      [](const Node &Each) { return Each.is(Syntax::Return) && !isLiteral(Each.child(0), "true"); });
}

/// Whether a method whose body is not in view can run when an instance ends.
bool mayEndUnseen(const Program &Code, const ClassInfo &Class) {
  Routines Unseen;
  Unseen.insert_range(llvm::make_filter_range(Class.Methods, [](const Routine *Each) { return Each->isUnseen(); }));
  if (!Class.Facts->IsWhole || !ownerKindOf(Class))
    return !Class.Facts->IsWhole || !Unseen.empty();
  const EndReach Reach = endReachOf(Code, std::move(Unseen));
  return !Reach.Teardowns.empty() || !Reach.Collection.empty() || !Reach.OnDestroy.empty();
}

/// Whether a member is filled by this object with something that it makes.
bool isOwnedMember(const Program &Code, const Field &Member) {
  if (!Code.typeOf(Member).isPointerLike() || Code.typeOf(Member).wrapper() == Wrapper::Shared)
    return true;
  return !Code.seesAllUsesOf(Member) || llvm::any_of(Code.usesOf(Member), [&](Site Use) {
    const Site Given = assignedValue(Use) ? originOf(Code, assignedValue(Use)) : Site();
    return Given &&
           (Given->is(Syntax::Construct) || (Given->is(Syntax::Call) && Code.calleeOf(Given).Engine->makesObject()));
  });
}

} // namespace

Subscriptions::Subscriptions(const Program &Code) : Code(Code) {
  for (const Binder &Row : binders())
    for (const Site Call : Row.Into == Sink::None ? std::vector<Site>() : engineCallsNamed(Code, Row.Names)) {
      const bool NeedsReceiver = Row.Into != Sink::Task;
      const std::optional<Callback> Runs =
          NeedsReceiver == Call->has(Node::HasReceiver) ? callbackHandedTo(Code, Call, Row) : std::nullopt;
      if (!Runs)
        continue;
      const Site Given = Call.with(Row.Handle < 0 ? nullptr : Call->argument(Row.Handle));
      const Node *Local = Given && Given->is(Syntax::Local) ? Call.In->declarationOf(Given->Slot) : nullptr;
      const bool IsPlainLocal = Local && !Local->has(Node::ByReference) && !Code.typeOf(Given).isPointerLike();
      const Keeper Handle = IsPlainLocal ? destinationOf(Code, Call.with(Local), Local->Slot)
                            : Given      ? sourceOf(Code, Given)
                                         : destinationOf(Code, Call);
      All.push_back(
          {Call, Row.Into, *Runs, Row.Into == Sink::Delegate ? delegateNameOf(Code, Call) : Symbol(), Handle});
    }
  for (const Unbinder &Row : unbinders())
    for (const Site Call : engineCallsNamed(Code, Row.Names))
      Unbindings.push_back({Call, &Row});
}

bool Subscriptions::undoes(const Unbinding &Undo, const Subscription &Which) const {
  const Site Call = Undo.Call;
  const ClassInfo *Owner = Which.Call.In->Owner;
  const bool IsRelated =
      Owner && Call.In->Owner ? Owner->isRelatedTo(*Call.In->Owner) : Call.In->File == Which.Call.In->File;
  if (Which.Into == Sink::Delegate) {
    const Symbol Name = Call->receiver() ? delegateNameOf(Code, Call) : Symbol();
    if (!Call->receiver() || (Name != Which.Delegate && (!IsRelated || !(Name.empty() || Which.Delegate.empty()))))
      return false;
  }
  if (Undo.Row->Selects == Unbinder::Everything)
    return IsRelated;
  const Site Last = Call.with(Call->argument(Call->Name.str().starts_with("K2_")));
  if (!Last)
    return false;
  if (Undo.Row->Selects == Unbinder::ByObject)
    return IsRelated ? originOf(Code, Last)->is(Syntax::This) || !isOwnMember(Code, Last) : !Last->is(Syntax::This);
  // A console command can be removed by its name.
  if (Which.Into == Sink::ConsoleCommand && Which.Call->argument(0) &&
      displayName(Code, Last) == displayName(Code, Which.Call.with(Which.Call->argument(0))) &&
      Last->Name == Which.Call->argument(0)->Name)
    return true;
  const Keeper Given = sourceOf(Code, Last);
  if (Given.Member && Which.Handle.Member)
    return Given.Member == Which.Handle.Member;
  if (Call.In == Which.Call.In && stripped(Code, Last)->is(Syntax::Local))
    return Call.At > Which.Call.At && !Call.In->lambdaAround(*Call.At);
  return !Last->is(Syntax::Literal) && (Which.Handle.IsUnknown || Which.Handle.Member) &&
         (IsRelated || Call.In->isStatic());
}

Removal Subscriptions::removalOf(const Subscription &Which) const {
  const Routine &Subscriber = *Which.Call.In;
  const ClassInfo *Owner = Subscriber.Owner;
  Removal Result;
  std::vector<Site> Calls;
  Routines Removers;
  for (const Unbinding &Undo : Unbindings) {
    if (Undo.Row->From != Which.Into || !undoes(Undo, Which))
      continue;
    if (Undo.Row->Selects == Unbinder::ByObject && Which.Runs.How == Binding::Lambda) {
      Result.Ineffective = Undo.Call.In->Owner == Owner ? Undo.Call : Result.Ineffective;
    } else if (!Undo.Call.In->lambdaAround(*Undo.Call.At) || !Owner || !ownerKindOf(*Owner)) {
      Calls.push_back(Undo.Call);
      Removers.insert(Undo.Call.In);
    }
  }
  Result.At = Calls.empty() ? Site() : Calls.front();
  const auto IsScoped = [&](Site Call) {
    return Call.In == &Subscriber && Call.At > Which.Call.At && !Which.Handle.Member &&
           Which.Runs.How == Binding::Lambda;
  };
  const EndReach Reach = endReachOf(Code, Removers);
  const auto IsOutOfView = [&](const ClassInfo *Class) {
    if (!Class->isVisible())
      return false;
    const bool IsPrivate = Which.Handle.Member && Which.Handle.Member->Facts.Visibility == Access::Private;
    return (Class == Owner || (Which.Handle.Member && Class == Which.Handle.Member->Owner && !IsPrivate) ||
            Which.Runs.How != Binding::Lambda) &&
           mayEndUnseen(Code, *Class);
  };
  const bool CanBeRemoved = Which.Handle.Member || Which.Handle.IsUnknown || Which.Runs.How != Binding::Lambda ||
                            Which.Into == Sink::ConsoleCommand;
  const bool MayBeUnseen =
      Owner && CanBeRemoved &&
      (llvm::any_of(Owner->Lineage, IsOutOfView) || (!Code.isWholeProject() && Owner->isAbstract()) ||
       (Which.Handle.Member &&
        (Code.isMentionedUnseen(Which.Handle.Member->name()) || isHandedOn(Code, *Which.Handle.Member))) ||
       (Which.Runs.How != Binding::Lambda && Code.isMentionedUnseen(Which.Delegate)));
  const bool HasNoTeardown = !Owner || !ownerKindOf(*Owner);
  if (MayBeUnseen || llvm::any_of(Calls, IsScoped) || !Reach.Collection.empty() || (HasNoTeardown && !Calls.empty()) ||
      (Which.Handle.IsUnknown && Subscriber.isStatic())) {
    Result.Happens = Removal::InTime;
    return Result;
  }
  Result.Happens = !Reach.Teardowns.empty()   ? Removal::InTime
                   : !Reach.OnDestroy.empty() ? Removal::OnlyOnDestroy
                   : Calls.empty()            ? Removal::Never
                                              : Removal::NotOnTeardown;
  const Routine *EndPlay = Owner ? Owner->findMethod("EndPlay") : nullptr;
  if (Reach.Teardowns.size() != 1 || Reach.Teardowns.front() != EndPlay)
    return Result;
  const Search Removing(Code, Calls);
  for (const EndPlayReason &Reason : endPlayReasons())
    if (Reason.Name != "Quit" && Removing.fromEndPlay(*EndPlay, Reason.Name).empty() &&
        (Reason.Name != "Destroyed" || Reach.OnDestroy.empty())) {
      Result.Happens = Removal::NotOnTeardown;
      Result.Reason = Reason.Name;
      break;
    }
  return Result;
}

std::optional<Lifetime> Subscriptions::broadcasterLifetime(Site Delegate) const {
  constexpr unsigned LongestPath = 6;
  for (unsigned Step = 0; Step < LongestPath; ++Step) {
    Delegate = originOf(Code, Delegate);
    const Field *Member = Code.fieldOf(Delegate);
    const ClassInfo *Class = Step > 0 ? Code.classOf(Delegate) : nullptr;
    if (Delegate->is(Syntax::This))
      return std::nullopt;
    if (const Lifetime Known = Class ? lifetimeOf(Code, *Class) : Lifetime::Own; Known != Lifetime::Own)
      return Known;
    if (Member ? Member->isStatic()
               : Delegate->is(Syntax::Name) &&
                     (!Delegate->Scope.empty() || isAmong(Delegate->Name, "GEngine GEditor GUnrealEd GLog GConfig")))
      return Class && Class->isA("AActor") ? Lifetime::Own : Lifetime::Process;
    if (Delegate->is(Syntax::Call) && !Delegate->receiver() && !Delegate->Scope.empty() &&
        !Code.calleeOf(Delegate).OnThis && !Delegate->argument(0) &&
        (Step == 0 || isAmong(Delegate->Name, "Get GetInstance GetChecked")))
      return Lifetime::Process;
    if (isAmong(Delegate->Name, "LoadModuleChecked GetModuleChecked GetModulePtr LoadModulePtr"))
      return Lifetime::Process;
    const Node *Object =
        Delegate->is(Syntax::Member) || Delegate->is(Syntax::Index) ? Delegate->child(0) : Delegate->receiver();
    if (Member && isOwnMember(Code, Delegate))
      return isOwnedMember(Code, *Member) ? std::nullopt : std::optional(Lifetime::Own);
    // An object that is not itself long-lived ends the search, whoever gave it out.
    if (Class && Class->IsObject)
      return (Delegate->is(Syntax::Call) && hasOwnReceiver(*Delegate.At) && Class->isA("UActorComponent")) ||
                     Code.roleOf(Delegate) == Role::Relative ||
                     (Delegate->is(Syntax::Call) && Code.calleeOf(Delegate).Engine->makesObject())
                 ? std::nullopt
                 : std::optional(Lifetime::Own);
    if (!Object || (Step > 0 && Delegate->is(Syntax::Call) && Delegate->argument(0)))
      return Step > 0 && !Object && Delegate->is(Syntax::Local) && Delegate.In->isParameter(*Delegate.At)
                 ? std::optional(Lifetime::Own)
                 : std::nullopt;
    Delegate.At = Object;
  }
  return std::nullopt;
}

bool Subscriptions::isWaitedFor(const Subscription &Task) const {
  const Routine &Starter = *Task.Call.In;
  const auto Waits = [](const Node &Each) { return Each.is(Syntax::Call) && waitsForTask(Each.Name); };
  const Site Parent = wrapped(Code, Task.Call).parent();
  if (!Parent->is(Syntax::Block) && !Parent->is(Syntax::If)) // Its future is kept, to be waited for or tested.
    return !Task.Handle.Member ||
           llvm::any_of(Code.usesOf(*Task.Handle.Member), [&](Site Use) { return !assignedValue(Use); });
  if (llvm::any_of(llvm::ArrayRef(Task.Call.At + Task.Call->Size, &Starter.root() + Starter.root().Size), Waits))
    return true;
  // The class holds its destruction back, or keeps itself alive.
  return Starter.Owner && llvm::any_of(Starter.Owner->Lineage, [&](const ClassInfo *Class) {
           return llvm::any_of(Class->Methods, [&](const Routine *Method) {
             const auto FreesItself = [](const Node &Part) {
               return Part.Name == "delete" && Part.child(0) && Part.child(0)->is(Syntax::This);
             };
             if (Method->Name == "IsReadyForFinishDestroy" ||
                 (Method->hasBody() && llvm::any_of(Method->root().subtree(), FreesItself)))
               return true;
             if (!Method->isUnseen() && !(Method->hasBody() && llvm::any_of(Method->root().subtree(), Waits)))
               return false;
             const EndReach Reach = endReachOf(Code, Routines(&Method, &Method + 1));
             return !Reach.Teardowns.empty() || !Reach.Collection.empty();
           });
         });
}

std::optional<Lifetime> Subscriptions::keeperLifetimeOf(const Subscription &Which) const {
  switch (Which.Into) {
  case Sink::Delegate:
    if (isRequestDelegate(Which.Delegate)) {
      const bool IsCancelled = llvm::any_of(Code.callsNamed("CancelRequest"),
                                            [&](Site Call) { return Call.In->Owner == Which.Call.In->Owner; });
      return IsCancelled ? std::nullopt : std::optional(Lifetime::Process);
    }
    return broadcasterLifetime(Which.Call.with(Which.Call->receiver()));
  case Sink::Ticker:
    return stopsItself(Code, Which.Runs) ? std::nullopt : std::optional(Lifetime::Process);
  case Sink::Task:
    return isWaitedFor(Which) ? std::nullopt : std::optional(Lifetime::Process);
  case Sink::Timer: // The timer manager belongs to the game instance.
    return Lifetime::Game;
  default:
    return Lifetime::Process;
  }
}

} // namespace lifelint
