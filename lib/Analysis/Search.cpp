#include "Analysis/Search.h"
#include "Analysis/Patterns.h"
#include "Engine/SuperCalls.h"

namespace lifelint {
namespace {

class Finder final : public SituatedSolver {
public:
  Finder(const Program &Code, const Routines &Relevant, const Routine &Entry, Circumstance Given,
         const llvm::DenseSet<const Node *> &Candidates, Search::Predicate Accepts)
      : SituatedSolver(Code, Relevant, Entry.Owner, Given), Candidates(Candidates), Accepts(Accepts) {}

  std::vector<Trail> Found;

private:
  std::optional<Value> onCall(const CallEvent &Call, State &Now) override {
    if (!Candidates.contains(Call.At.At) || (Accepts && !Accepts(Call)))
      return SituatedSolver::onCall(Call, Now);
    note(Call.At);
    // What a matching project function goes on to do is part of the same finding.
    return Call.Target ? std::optional<Value>(nullptr) : std::nullopt;
  }

  void onStatement(Site Statement, State &) override {
    if (Statement->is(Syntax::Declare) && Candidates.contains(Statement.At))
      note(Statement);
  }

  void note(Site At) {
    if (const Context *Reached = contextOf(At); Seen.insert(Reached).second)
      Found.push_back(Reached->trail());
  }

  const llvm::DenseSet<const Node *> &Candidates;
  Search::Predicate Accepts;
  llvm::DenseSet<const Context *> Seen;
};

} // namespace

std::optional<Value> SituatedSolver::onCall(const CallEvent &Call, State &) {
  const bool OnThis = Call.Object == Make.This;
  const auto HasFlag = [&](llvm::StringRef Flag) {
    return Call.role() == Role::FlagTest && OnThis && mentions(*Call.At.At, Flag);
  };
  const bool AsksIfTemplate = (Call.role() == Role::TemplateTest && OnThis) || HasFlag("RF_ClassDefaultObject") ||
                              HasFlag("RF_ArchetypeObject");
  switch (Given) {
  case Circumstance::DefaultObject:
    if (AsksIfTemplate)
      return Make.True;
    if (Call.role() == Role::World && OnThis)
      return Make.Missing;
    // These stand for `this` in a comparison with the default object.
    if (Call.role() == Role::Worldless && Call.name().str().contains("Default") && Call.At.parent()->is(Syntax::Binary))
      return Make.This;
    break;
  case Circumstance::InPlay:
    if (AsksIfTemplate || (Call.role() == Role::DyingTest && OnThis))
      return Make.Zero;
    if (OnThis && isLivenessTest(Call.name()))
      return Make.True;
    if (OnThis && Call.role() == Role::World)
      return Make.Positive;
    break;
  case Circumstance::Collection:
    if ((Call.role() == Role::DyingTest && (OnThis || !Call.At->receiver())) || HasFlag("RF_BeginDestroyed"))
      return Make.True;
    break;
  case Circumstance::Background:
    if (Call.role() == Role::GameThreadTest)
      return Make.Zero;
    break;
  case Circumstance::Any:
    break;
  }
  return std::nullopt;
}

void SituatedSolver::onUnseen(Site Unseen, State &Now) {
  Now.IsHalted = mentions(*Unseen.At, "return") || mentions(*Unseen.At, "goto");
}

Search::Search(const Program &Code, llvm::ArrayRef<Site> Sites) : Code(Code) {
  for (const Site Each : Sites) {
    Candidates.insert(Each.At);
    Relevant.insert(Each.In);
  }
  Code.addCallers(Relevant);
}

std::vector<Trail> Search::from(const Routine &Entry, Circumstance Given, Predicate Accepts) const {
  if (!leadsToCandidate(Entry))
    return {};
  Finder Run(Code, Relevant, Entry, Given, Candidates, Accepts);
  Run.run(Entry, State());
  return std::move(Run.Found);
}

std::vector<Trail> Search::from(Site Lambda, Circumstance Given, Predicate Accepts) const {
  if (!leadsToCandidate(*Lambda.In))
    return {};
  Finder Run(Code, Relevant, *Lambda.In, Given, Candidates, Accepts);
  Run.run(Lambda, State());
  return std::move(Run.Found);
}

std::vector<Trail> Search::fromEndPlay(const Routine &EndPlay, llvm::StringRef Reason) const {
  Finder Run(Code, Relevant, EndPlay, Circumstance::InPlay, Candidates, nullptr);
  Run.run(EndPlay, State(), Run.Make.enumerator(Symbol(Reason)));
  return std::move(Run.Found);
}

} // namespace lifelint
