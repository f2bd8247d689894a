#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifelint {

/// A path with forward slashes as a URI: a `file:` one if the path is absolute, else a relative reference.
std::string toUri(llvm::StringRef Path);

} // namespace lifelint
