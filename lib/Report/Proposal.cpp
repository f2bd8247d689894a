#include "Report/Proposal.h"
#include "Report/Place.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace lifelint {

std::string formatProposals(ArrayRef<Proposal> Proposals, SourceCache &Sources, StringRef Root) {
  constexpr size_t MaxUsesShown = 8;
  std::string Text;
  raw_string_ostream Out(Text);
  for (const Proposal &Offer : Proposals) {
    // Evidence has a second mark, so that it stays a comment when the whole block loses its first.
    Out << formatv("\n  # # {0} ({1}): {2} of {3} owners that call {4} also call {5}.\n", Offer.Class,
                   Place(Offer.Declared, Sources, Root).str(), Offer.pairedUses(), Offer.Evidence.size(),
                   Offer.Initialize, Offer.Shutdown);
    for (const Proposal::Use &Use : ArrayRef(Offer.Evidence).take_front(MaxUsesShown))
      Out << formatv("  # #   {0} ({1}) {2}\n", Use.Owner, Place(Use.Starts, Sources, Root).str(),
                     Use.AlsoStops ? "calls both" : "never calls " + Offer.Shutdown);
    if (Offer.Evidence.size() > MaxUsesShown)
      Out << "  # #   and " << Offer.Evidence.size() - MaxUsesShown << " more\n";
    Out << formatv("  # - Class: {0}\n  #   Initialize: [{1}]\n  #   Shutdown: [{2}]\n", Offer.Class, Offer.Initialize,
                   Offer.Shutdown);
  }
  return Text;
}

} // namespace lifelint
