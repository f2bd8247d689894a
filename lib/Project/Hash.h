#pragma once

#include "Facts/Encoding.h"
#include "llvm/Support/xxhash.h"

namespace lifelint {

using Hash = uint64_t;

inline Hash hashText(llvm::StringRef Text) { return llvm::xxh3_64bits(Text); }

/// The same in every process, unlike llvm::hash_combine.
template <typename... T> Hash hashAll(const T &...Values) {
  Encoder Parts;
  Parts(Values...);
  return hashText(Parts.Bytes);
}

} // namespace lifelint
