// Looks at what is stored in each holder that the collector does not see.
#include "Analysis/Exposures.h"
#include "Analysis/Contracts.h"
#include "Analysis/Patterns.h"
#include "Engine/Table.h"
#include "llvm/ADT/MapVector.h"

namespace lifelint {
namespace {

/// The calls between a function that has an object and the setter that stores it.
constexpr unsigned LongestSetterChain = 3;

/// What the stores into one holder have in common.
struct Stores {
  std::optional<Exposure> Strongest;
  Trail Unproven; ///< A store of something that is not shown to be held elsewhere.
  bool HasAny = false;
  bool HasStranger = false; ///< A store of something other than this object's owner or outer.
};
using StoresByHolder = llvm::MapVector<const void *, Stores>;

const void *keyOf(Value Holder) {
  return Holder->Declared ? static_cast<const void *>(Holder->Declared) : Holder->Where.At;
}

/// In the editor, assets and standalone objects outlive every ordinary collection.
bool isEditorCode(const Routine &Function) {
  return llvm::any_of(llvm::split(llvm::StringRef(Function.File->Path).rsplit("/Source/").second, '/'),
                      [](llvm::StringRef Folder) { return Folder.contains("Editor"); });
}

/// Whether a parameter is the other actor of an overlap or a hit.
bool isTouchedActor(Site Parameter) {
  const std::vector<Symbol> &Types = Parameter.In->Declaration->ParameterTypes;
  if (Parameter->Type != "AActor*" || Parameter.In->lambdaAround(*Parameter.At))
    return false;
  const bool IsComponentEvent =
      Types.size() >= 4 && Types[0] == "UPrimitiveComponent*" && Types[2] == "UPrimitiveComponent*";
  return IsComponentEvent || Parameter.In->Name == "NotifyActorBeginOverlap";
}

class StoreSolver final : public Solver {
public:
  StoreSolver(const Program &Code, const Routines &Relevant, const Routine &Entry, StoresByHolder &Found)
      : Solver(Code, Relevant, Entry.Owner), Entry(Entry), Found(Found) {}

  /// Returns whether the function stores a parameter that its callers must answer for.
  bool examine(Site Lambda, bool MayAskCallers) {
    for (const State &End : Lambda ? run(Lambda, State()) : run(Entry, State()))
      judgeFollowed(End);
    bool AsksCallers = false;
    for (const auto &[At, Place, Content] : gaveUp() ? decltype(Made)() : Made)
      AsksCallers |= judgeStore(At, Place, Content, MayAskCallers && !Lambda);
    return AsksCallers;
  }

private:
  struct Store {
    const Context *At;
    Value Place, Content;
  };

  bool follows(const CallEvent &Call, Role How, const ClassInfo *Class) override {
    if (!Class || isKeptByEngine(*Class) || How == Role::Spawn || How == Role::SpawnDeferred ||
        mentions(*Call.At.At, "RF_MarkAsRootSet"))
      return false;
    if (How != Role::Load)
      return !(isEditorCode(*Call.At.In) && mentions(*Call.At.At, "RF_Standalone"));
    const auto IsNative = [](const Node &Each) {
      return Each.is(Syntax::Literal) && Each.Name.str().starts_with("\"/Script/");
    };
    // What a constructor loads is loaded for the class default object, before collection begins.
    return !isEditorCode(*Call.At.In) && !Entry.isConstructor() && llvm::none_of(Call.At->subtree(), IsNative);
  }

  std::optional<Value> onCall(const CallEvent &Call, State &) override {
    if (Call.role() == Role::Relative && Call.Object == Make.This)
      return Make.make({.Kind = Term::Result, .Name = Symbol("GetOwner")});
    // A cast changes nothing about where an object came from.
    if (Call.role() == Role::Forward && !Call.Arguments.empty())
      return Call.argument(0);
    // A delegate holds its object weakly.
    if (!Call.Target && llvm::is_contained(Call.Arguments, Make.Focus) && isAmong(Call.name(), WeakBinders))
      return nullptr;
    return contractStepOf(Call) == ContractStep::None ? std::nullopt : std::optional<Value>(nullptr);
  }

  void onStore(Site At, Value Place, Value Content, State &) override {
    if (Content == Make.Zero || (Place->innermostVariable() && Place->innermostVariable()->Declared &&
                                 !holdingOf(Code, *Place->innermostVariable()->Declared).Class))
      return;
    const Tracking::Verdict Is = trackingOf(Code, Place).Is;
    if (Is == Tracking::Tracked && Content)
      HeldElsewhere.insert(Content);
    if (const Store Added{contextOf(At), Place, Content};
        Is == Tracking::Untracked && Seen.insert({Added.At, Content}).second)
      Made.push_back(Added);
  }

  void note(Exposure::Evidence Why, Value Place, const ClassInfo *Class, const Context &At) {
    const Value Fault = trackingOf(Code, Place).Fault;
    std::optional<Exposure> &Strongest = Found[keyOf(Fault)].Strongest;
    if (!Strongest || Why < Strongest->Why)
      Strongest = {Why, Fault->Declared, Fault->Where, Place->innermostVariable()->Declared, Class, At.trail()};
  }

  void judgeFollowed(const State &End) {
    const Followed &Object = End.Object;
    if (!Object.Origin || Object.has(Followed::Escaped | Followed::Rooted | Followed::Adopted))
      return;
    llvm::SmallVector<Value, 2> Untracked;
    for (const Value Holder : End.holders()) {
      const Tracking::Verdict Is = trackingOf(Code, Holder).Is;
      if (Is == Tracking::Untracked)
        Untracked.push_back(Holder);
      else if (Is != Tracking::Local)
        return;
    }
    const auto IsWeak = [&](Value Holder) {
      const Field *Leaf = Holder->innermostVariable()->Declared;
      return Leaf ? holdingOf(Code, *Leaf).Through == Wrapper::Weak
                  : Code.typeOf(Holder->innermostVariable()->Where).wrapper() == Wrapper::Weak;
    };
    // One mistake, one warning: on the holder that was most likely meant to own it.
    const auto *Owner = llvm::find_if_not(Untracked, IsWeak);
    const bool IsLoaded = Code.roleOf(Object.Origin->At) == Role::Load;
    // A weak cache is sound for what can be loaded again, or is given to the caller.
    if (Owner == Untracked.end() && !IsLoaded && !isReturned(End) && Object.Class->Terms)
      Owner = Untracked.begin();
    if (Owner != Untracked.end())
      note(IsLoaded ? Exposure::Loaded : Exposure::Created, *Owner, Object.Class, *Object.Origin);
  }

  bool judgeStore(const Context *At, Value Place, Value Content, bool MayAskCallers) {
    Stores &Holder = Found[keyOf(trackingOf(Code, Place).Fault)];
    Holder.HasAny = true;
    const Field *Leaf = Place->innermostVariable()->Declared;
    const Holding Held = Leaf ? holdingOf(Code, *Leaf) : Holding();
    if (Held.Through == Wrapper::Pointer && Content && !Place->root()->is(Term::Argument)) {
      const Role How = Content->is(Term::Made) ? Code.roleOf(Content->Where) : Role::Other;
      if (How == Role::Spawn || How == Role::SpawnDeferred)
        note(Exposure::Spawned, Place, Held.Class, *At);
      if (Held.Class->isA("AActor") && ((Content->is(Term::Argument) && isTouchedActor(Content->Where)) ||
                                        (Content->is(Term::Result) && Content->Name == "GetActor")))
        note(Exposure::Touched, Place, Held.Class, *At);
    }
    const bool IsOwner = is(Content, Term::This) || (is(Content, Term::Result) && Content->Name == "GetOwner");
    const bool IsParameter = is(Content, Term::Argument) && !HeldElsewhere.contains(Content);
    const bool HasCallers = !Code.callersOf(Entry).empty();
    const bool HasOtherCallers = Entry.isReflected() || !HasCallers;
    // A plain class's constructor is handed a view, and a single file does not show who calls a setter.
    const bool CallersAreUnknown =
        Entry.isConstructor() || Code.isMentionedUnseen(Entry.Name) ||
        (!Code.isWholeProject() && !Entry.isReflected() && Entry.Declaration->Visibility != Access::Private);
    const bool IsView = Content && (Content->is(Term::Focus) || Content->is(Term::Made) ||
                                    Content->innermostVariable() || HeldElsewhere.contains(Content));
    const Callee Source = is(Content, Term::Result) ? calleeOfResult(At->At, Content) : Callee();
    const bool IsProven = IsOwner || IsView || (Source.Target && Source.Target->isUnseen()) ||
                          (IsParameter && (CallersAreUnknown || !HasOtherCallers));
    Holder.HasStranger |= !IsOwner && !(IsParameter && (CallersAreUnknown || !HasOtherCallers));
    if (!IsProven && Holder.Unproven.empty())
      Holder.Unproven = At->trail();
    return IsParameter && MayAskCallers;
  }

  Callee calleeOfResult(Site Near, Value Result) const {
    for (const Site Call : Code.callsNamed(Result->Name))
      if (Call.In == Near.In || Call.In == &Entry)
        return Code.calleeOf(Call);
    return {};
  }

  static constexpr llvm::StringRef WeakBinders =
      "AddUObject AddDynamic AddUniqueDynamic BindUObject CreateUObject SetTimer";
  const Routine &Entry;
  StoresByHolder &Found;
  std::vector<Store> Made;
  llvm::DenseSet<std::pair<const Context *, Value>> Seen;
  llvm::DenseSet<Value> HeldElsewhere;
};

bool isCandidate(const Program &Code, const Field &Member) {
  if (Member.isReflected())
    return holdingOf(Code, Member).Through == Wrapper::Weak && holdingOf(Code, Member).Class;
  return holdingOf(Code, Member).Through != Wrapper::Strong &&
         holdsAnywhere(Code, Member, [](const ClassInfo &) { return true; });
}

/// Whether a use can put an object into a holder: by assignment, or by handing the holder on.
bool mayStore(const Program &Code, Site Use) {
  const Site Parent = Use.parent();
  if (const Site Given = assignedValue(Use))
    return !isLiteral(Given.At, "nullptr");
  return isWritten(Code, Use) || (Parent->is(Syntax::Declare) && Parent->has(Node::ByReference)) ||
         (Parent->is(Syntax::Call) && Parent->receiver() != Use.At && Code.calleeOf(Parent).Target);
}

StoresByHolder examineStores(const Program &Code) {
  Routines Relevant;
  llvm::SetVector<std::pair<const Routine *, const Node *>> Entries;
  const auto Add = [&](Site Use) {
    Relevant.insert(Use.In);
    Entries.insert({Use.In, nullptr});
    Entries.insert({Use.In, Use.In->lambdaAround(*Use.At)});
  };
  for (const Field &Member : Code.fields())
    if (isCandidate(Code, Member))
      for (const Site Use : Code.usesOf(Member))
        if (mayStore(Code, Use))
          Add(Use);
  // Factories are entered, and a function with a static local may keep there what it makes.
  for (const Role How : {Role::Create, Role::CreateSubobject, Role::CreateWidget, Role::Load, Role::Spawn})
    for (const Site Call : Code.callsWith(How)) {
      if (llvm::any_of(Call.In->root().subtree(),
                       [](const Node &Each) { return Each.is(Syntax::Declare) && Each.has(Node::Static); }))
        Add(Call);
      if (TypeName(Call.In->Declaration->ReturnType).isPointerLike())
        Relevant.insert(Call.In);
    }

  StoresByHolder Found;
  size_t Done = 0;
  for (unsigned Distance = 0; Distance <= LongestSetterChain; ++Distance)
    for (const size_t End = Entries.size(); Done < End; ++Done) {
      const auto [Entry, Lambda] = Entries[Done];
      if (StoreSolver(Code, Relevant, *Entry, Found).examine({Entry, Lambda}, Distance < LongestSetterChain))
        llvm::for_each(Code.callersOf(*Entry), Add);
    }
  return Found;
}

Site validityTestOf(const Program &Code, const Field &Member) {
  for (const Site Use : Code.usesOf(Member))
    if (const Site Call = Use.parent();
        Call->Name == "IsValid" && Code.roleOf(Call) == Role::Validity && !Call->receiver())
      return Call;
  return {};
}

/// The evidence that a member's type and its uses give, where no store gave any.
std::optional<Exposure> fromDeclaration(const Program &Code, const Field &Member, const Stores &Given) {
  const Holding Held = holdingOf(Code, Member);
  if (!Held.Class || Held.Through != Wrapper::Pointer || Held.Containers > 0 || Member.isReflected() || !Member.Owner)
    return std::nullopt;
  // A plain struct that nothing assigns is filled in as an aggregate, as a bundle of arguments is.
  if (Held.Class->Terms && !isKeptByEngine(*Held.Class) &&
      (Given.HasAny ? !Given.Unproven.empty() : Member.Owner->IsObject))
    return Exposure{Exposure::Contracted, &Member, {}, &Member, Held.Class, Given.Unproven};
  const bool LastsWithWorld = Held.Class->isA("AController") || Held.Class->isA("AInfo") || Held.Class->isA("AHUD") ||
                              Held.Class->isA("APlayerCameraManager");
  if (Held.Class->isA("AActor") && !LastsWithWorld && Given.HasStranger && Member.Owner->IsObject)
    if (const Site Test = validityTestOf(Code, Member))
      return Exposure{Exposure::Validated, &Member, {}, &Member, Held.Class, {Test}};
  return std::nullopt;
}

bool isRefuted(const Program &Code, const Exposure &Candidate) {
  if (!Candidate.Holder)
    return false;
  if (isReportedToCollector(Code, *Candidate.Holder) || !Code.seesAllUsesOf(*Candidate.Holder))
    return true;
  const Field &Leaf = *Candidate.Leaf;
  // An actor's end leaves the pointer dangling whoever else has it, but only a later use can trip on that.
  if (Candidate.Why >= Exposure::Spawned)
    return llvm::all_of(Code.usesOf(Leaf), [&](Site Use) {
      return Candidate.Why != Exposure::Validated && (assignedValue(Use) || Use.In == Candidate.Shown.back().In);
    });
  return Code.get<Fates>().of(Leaf).IsKept;
}

} // namespace

std::vector<Exposure> findExposures(const Program &Code) {
  StoresByHolder Found = examineStores(Code);
  for (const Field &Member : Code.fields()) {
    const auto *Known = Found.find(&Member);
    if (Known != Found.end() && Known->second.Strongest)
      continue;
    if (std::optional<Exposure> Declared =
            fromDeclaration(Code, Member, Known == Found.end() ? Stores() : Known->second))
      Found[&Member].Strongest = std::move(Declared);
  }
  std::vector<Exposure> All;
  for (auto &[Holder, Given] : Found)
    if (Given.Strongest && !isRefuted(Code, *Given.Strongest))
      All.push_back(std::move(*Given.Strongest));
  return All;
}

} // namespace lifelint
