#pragma once

#include "Facts/Facts.h"
#include "llvm/Support/raw_ostream.h"

namespace lifelint {

struct DumpOptions {
  bool Places = false;      ///< Offsets, as `@Begin-At-End`.
  bool EngineFacts = false; ///< What only the engine's headers tell: the types of expressions, and its classes.
};

/// Prints a line for each declaration, in the order of the file, and a line for each statement.
void dump(const FileFacts &Facts, llvm::raw_ostream &Out, DumpOptions Options = {});

} // namespace lifelint
