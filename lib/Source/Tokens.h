#pragma once

#include "llvm/ADT/StringRef.h"
#include <vector>

namespace lifelint {

/// The tokens of C++, C# or JSON text, without its comments. A null character must follow Text.
std::vector<llvm::StringRef> splitIntoTokens(llvm::StringRef Text);

} // namespace lifelint
