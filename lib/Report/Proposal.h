#pragma once

#include "Report/Finding.h"
#include "Source/SourceFile.h"

namespace lifelint {

/// A class whose owners treat two of its methods as a start and a stop, for `lifelint init` to offer as a contract.
struct Proposal {
  /// An owner that starts such an object.
  struct Use {
    std::string Owner;
    Location Starts;
    bool AlsoStops = false;
  };

  std::string Class;
  Location Declared;
  std::string Initialize;
  std::string Shutdown;
  std::vector<Use> Evidence;

  size_t pairedUses() const {
    return llvm::count_if(Evidence, [](const Use &Each) { return Each.AlsoStops; });
  }
};

/// The proposals as commented-out entries of a `.lifelint.yaml`'s Contracts, each below its evidence. Paths are
/// relative to Root.
std::string formatProposals(llvm::ArrayRef<Proposal> Proposals, SourceCache &Sources, llvm::StringRef Root);

} // namespace lifelint
