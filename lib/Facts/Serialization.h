#pragma once

#include "Facts/Facts.h"
#include <optional>

namespace lifelint {

/// All but the path, so that the bytes hold in any checkout.
std::string encodeFacts(const FileFacts &Facts);

/// Nothing if the bytes are damaged.
std::optional<FileFacts> decodeFacts(llvm::StringRef Bytes);

} // namespace lifelint
