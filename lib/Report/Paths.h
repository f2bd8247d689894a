#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifelint {

/// File relative to Folder if it lies below it, else as it is. Either way with forward slashes.
std::string relativeTo(llvm::StringRef Folder, llvm::StringRef File);

/// A path with forward slashes as a URI: a `file:` one if the path is absolute, else a relative reference.
std::string toUri(llvm::StringRef Path);

} // namespace lifelint
