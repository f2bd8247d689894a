#pragma once

#include "Report/Proposal.h"

namespace lifelint {

class Program;

/// The project's UObject classes that have no contract, yet have a start and a stop method that most of their owners
/// call both of. An owner is a class with a member that holds such an object. One proposal a class, sorted by name.
std::vector<Proposal> proposeContracts(const Program &Code);

} // namespace lifelint
