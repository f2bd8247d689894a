#include "checks/Wording.h"

namespace lifelint {
namespace {

constexpr size_t LongestQuote = 60;
constexpr size_t MostTurns = 6;
constexpr size_t MostCalls = 12;

std::string describe(const Program &Code, const Turn &Step) {
  const llvm::StringRef Text = Code.textOf(*Step.At.In->File).slice(Step.At->Begin, Step.At->End);
  const bool Fits = !Text.empty() && Text.size() <= LongestQuote && !Text.contains('\n');
  if (Step.At->is(Syntax::Case))
    return Step.Taken ? "when this case is taken" : "when this case is not taken";
  return "when " + (Fits ? quote(Text) : "this condition") + (Step.Taken ? " is true" : " is false");
}

} // namespace

std::string quote(llvm::StringRef Name) { return ("'" + Name + "'").str(); }

void noteTrail(Finding &Into, const Trail &Calls, std::string Last) {
  if (Calls.empty())
    return;
  for (const Site Call : llvm::ArrayRef(Calls).drop_back().take_front(MostCalls))
    if (Call.location() != Into.Where)
      Into.Notes.push_back(
          {Call.location(), (Call->is(Syntax::Call) ? quote(Call->Name) : "the lambda") + " is called here"});
  if (Calls.back().location() != Into.Where)
    Into.Notes.push_back({Calls.back().location(), std::move(Last)});
}

void noteTurns(const Program &Code, Finding &Into, llvm::ArrayRef<Turn> Path) {
  for (const Turn &Step : Path.take_back(MostTurns))
    if (!Step.At->is(Syntax::Return))
      Into.Notes.push_back({Step.At.start(), describe(Code, Step)});
}

Site earlyReturnOn(llvm::ArrayRef<Turn> Path, const Routine *In) {
  for (const Turn &Step : llvm::reverse(Path)) {
    const bool IsLast = Step.At.parent().At == &Step.At.In->body();
    if (Step.At->is(Syntax::Return) && !IsLast && (!In || Step.At.In == In) && !Step.At.In->lambdaAround(*Step.At.At))
      return Step.At;
  }
  return {};
}

std::string subjectOf(const Trail &Calls, llvm::StringRef Thing) {
  return Calls.front().In->qualifiedName() + ":" + Thing.trim('\'').str();
}

} // namespace lifelint
