#pragma once

#include "Analysis/Lives.h"

namespace lifelint {

/// Whether a call at the start of the teardown is sure to compile and to be harmless.
bool canAddShutdown(const Program &Code, const Incident &Leak);

/// Edits that shut the objects down in their owner's teardown, and write that override if it is missing. The leaks
/// have one owner and one teardown.
std::vector<Edit> addShutdown(const Program &Code, llvm::ArrayRef<const Incident *> Leaks);

} // namespace lifelint
