#include "Analysis/Lives/ContractSolver.h"
#include "Analysis/Contracts.h"
#include "Analysis/Holders.h"
#include "Analysis/Patterns.h"
#include "Engine/Binders.h"

namespace lifelint {
namespace {

Trail trailOf(const Context *At) { return At ? At->trail() : Trail(); }

/// The variable that receives a new object in the outermost function, for a message.
std::string nameAt(const Program &Code, const Trail &Created, const ClassInfo &Class) {
  for (const Site Each : Created)
    if (const Symbol Name = receivingName(Code, Each); !Name.empty())
      return "'" + Name.str().str() + "'";
  return "this '" + Class.Name.str().str() + "'";
}

} // namespace

bool ContractSolver::follows(const CallEvent &, Role How, const ClassInfo *Class) {
  return Class && Class->Terms && How != Role::Load;
}

ContractSolver::Whereabouts ContractSolver::locate(const State &End) {
  Whereabouts Found;
  for (const Value Holder : End.holders()) {
    const Tracking::Verdict Is = trackingOf(Code, Holder).Is;
    if (Is == Tracking::Local)
      continue;
    if (Holder->root() != Make.This || !Holder->innermostVariable()) {
      Found.Elsewhere.push_back(Holder);
    } else if (!Found.Own || (Is == Tracking::Tracked && !Found.IsTracked)) {
      Found.Own = Holder;
      Found.IsTracked = Is == Tracking::Tracked;
    }
  }
  return Found;
}

Incident &ContractSolver::note(Incident::Kind What, const State &Now, const Context *At) {
  const Followed &Object = Now.Object;
  Incident *&Known = Noted[{What, Object.Origin, At ? At->At.At : nullptr}];
  if (Known)
    return *Known;
  Known = &Incidents.emplace_back(Incident{What, Actual, Object.Class});
  Known->Created = trailOf(Object.Origin);
  Known->Started = trailOf(Object.Started);
  Known->At = trailOf(At);
  Known->Path = turnsOf(Now);
  const Whereabouts Found = locate(Now);
  const Value Holder = Object.ReleasedFrom && !Found.IsTracked ? Object.ReleasedFrom : Found.Own;
  if (const Value Variable = Holder ? Holder->innermostVariable() : nullptr; Variable && Variable->Declared) {
    Known->Holder = Variable->Declared;
    Known->IsDirect = Variable->Base == Make.This;
    Known->Name = "'" + Variable->Name.str().str() + "'";
  } else if (Object.Origin) {
    Known->Name = nameAt(Code, Known->Created, *Object.Class);
  }
  return *Known;
}

bool ContractSolver::isStillOwned(const State &End) {
  const Followed &Object = End.Object;
  const Whereabouts Found = locate(End);
  if (Object.has(Followed::Escaped) || !Found.Elsewhere.empty() || (isReturned(End) && !Found.Own))
    MayBeStarted.insert(Object.Origin);
  else if (!Found.Own && !Object.Released && Object.has(Running) && !Object.has(Followed::Rooted | Followed::Adopted) &&
           !isKeptByEngine(*Object.Class))
    note(Incident::OnlyLocal, End);
  return Found.Own;
}

void ContractSolver::runAlone(const Routine &Function) {
  for (const State &End : run(Function, State()))
    if (End.Object.Origin)
      isStillOwned(End);
}

bool ContractSolver::isWorldless(Value Outer, const ClassInfo *Class) const {
  if (!Outer || (Class && Class->findMethod("GetWorld")))
    return false;
  switch (Outer->Kind) {
  case Term::Missing:
    return true;
  case Term::Result:
    return Outer->Where && Code.roleOf(Outer->Where) == Role::Worldless;
  case Term::Global:
    return Outer->Name == "GEngine" || Outer->Name == "GEditor";
  case Term::This:
    return Actual && Actual->isA("UDynamicSubsystem") && !Actual->findMethod("GetWorld");
  case Term::Made:
    return Outer->Class && (Outer->Class->isVisible() || Outer->Class->Name == "UObject") &&
           isWorldless(Outer->Base, Outer->Class);
  default:
    return false;
  }
}

void ContractSolver::start(const CallEvent &Call, State &Now) {
  const Contract &Terms = *Call.Class->Terms;
  const Context *At = contextOf(Call.At);
  Followed &Object = Now.Object;
  if (Call.Object != Make.Focus) {
    // An object that no path follows from its birth can still be seen to start twice within one call.
    const Value Started = Call.Object->hasPart(Term::Element) || Call.Object->is(Term::Made)
                              ? nullptr
                              : Make.of(Term::Started, Call.Object);
    if (Terms.InitializeOnce && truthOf(Now, Started) == true && !Object.Origin && FirstStart.lookup(Started) != At) {
      Incident &Twice = note(Incident::InitializedTwice, Now, At);
      Twice.Class = Call.Class;
      Twice.Name = receiverName(Code, Call.At);
      Twice.Started = trailOf(FirstStart.lookup(Started));
    } else {
      FirstStart[Started] = At;
    }
    assume(Now, Started, true);
    assume(Now, Make.of(Term::Running, pointerTo(Call.Object)), true);
    return;
  }
  MayBeStarted.insert(Object.Origin);
  if (Object.has(Followed::Escaped))
    return;
  if (Object.has(Running)) {
    if (Terms.InitializeOnce && (Object.has(JustStarted) || (IsTicking && !Now.Path)))
      note(Incident::InitializedTwice, Now, At);
    return;
  }
  Object.Started = At;
  if (Terms.NeedsWorld && isWorldless(Object.Outer, Object.Class))
    note(Incident::Worldless, Now, At);
  if (Object.has(FlagWritten))
    note(Incident::IntentIgnored, Now, Object.Noted);
  Object.Flags = (Object.Flags | Running | EverStarted | JustStarted) & ~(FlagWritten | AssumedStarted);
  Object.Phase = Phase;
}

std::optional<Value> ContractSolver::onCall(const CallEvent &Call, State &Now) {
  const bool OnFocus = Call.Object == Make.Focus;
  Followed &Object = Now.Object;
  const Value IsRunning = Make.of(Term::Running, pointerTo(Call.Object));
  switch (contractStepOf(Call)) {
  case ContractStep::None:
    // A listener may be what shuts it down.
    if (Call.role() == Role::Broadcast && hasStoppingListener(Call))
      escape(Now);
    return SituatedSolver::onCall(Call, Now);
  case ContractStep::Initialize:
    start(Call, Now);
    // A start that can fail is taken to work: code that tests the result drops only what did not start.
    return Make.True;
  case ContractStep::Shutdown:
    if (OnFocus) {
      Object.Flags &= ~(Running | JustStarted);
      Object.Noted = contextOf(Call.At);
    } else if (Call.Object->IsVague || Call.Object->root()->is(Term::Pointee)) {
      // An object that could not be traced may be the followed one.
      const Value Pointer = Call.Object->root()->Base;
      if (!Pointer || Pointer->is(Term::Local) || Pointer->hasPart(Term::Result))
        escape(Now);
    }
    if (!OnFocus) {
      assume(Now, IsRunning, false);
      assume(Now, Make.of(Term::Started, Call.Object), false);
    }
    return nullptr;
  case ContractStep::IsInitialized:
    return OnFocus ? Make.boolean(Object.has(Running)) : IsRunning;
  case ContractStep::TickIntent:
    Object.Flags &= OnFocus ? ~FlagWritten : ~0U;
    return nullptr;
  case ContractStep::Harmless:
    return nullptr;
  }
  return nullptr;
}

bool ContractSolver::hasStoppingListener(const CallEvent &Broadcast) {
  const Symbol Delegate =
      Broadcast.At->receiver() ? displayName(Code, Broadcast.At.with(Broadcast.At->receiver())) : Symbol();
  return llvm::any_of(Code.mentionsOf(Delegate), [&](Site Mention) {
    const Site Call = Mention.parent();
    if (!Call->is(Syntax::Call) || !findBinder(Call->Name))
      return false;
    return llvm::any_of(Call->subtree(), [&](const Node &Each) {
      const Site Part = Call.with(&Each);
      const Routine *Target = Each.is(Syntax::Call) ? Code.calleeOf(Part).Target : Code.routineOf(Part);
      return (Target && Stopping.leadsToCandidate(*Target)) || Stopping.isCandidate(Each);
    });
  });
}

void ContractSolver::onStore(Site At, Value Place, Value, State &Now) {
  Followed &Object = Now.Object;
  if (Place->is(Term::Member) && Place->Base == Make.Focus && !Object.has(EverStarted) &&
      Code.roleOf(Object.Origin->At) == Role::Create &&
      llvm::is_contained(Object.Class->Terms->TickIntentFlag, Place->Name.str())) {
    Object.Flags |= FlagWritten;
    Object.Noted = contextOf(At);
  }
}

} // namespace lifelint
