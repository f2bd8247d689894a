#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace lifelint {

/// "; did you mean 'Shutdown'?" for the candidate that is nearest to a word which the user got wrong.
inline std::string didYouMean(llvm::StringRef Word, llvm::ArrayRef<llvm::StringRef> Candidates) {
  const auto *Nearest = llvm::min_element(Candidates, [&](llvm::StringRef Left, llvm::StringRef Right) {
    return Word.edit_distance_insensitive(Left) < Word.edit_distance_insensitive(Right);
  });
  return Candidates.empty() ? "" : "; did you mean '" + Nearest->str() + "'?";
}

} // namespace lifelint
