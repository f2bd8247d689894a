#pragma once

#include "Report/Finding.h"
#include "Source/SourceFile.h"

namespace lifelint {

struct FixOutcome {
  std::vector<size_t> Fixed;        ///< Indexes of the findings whose fixes were written.
  std::vector<std::string> Changed; ///< The files, sorted.
  /// Fixes that touch the same text as another. Analyse again, with a new SourceCache, and they can be applied.
  unsigned Postponed = 0;
  /// A line for each file that was left alone: it is read-only, or is no longer what was analysed.
  std::vector<std::string> LeftAlone;
};

/// Writes each finding's fix, whole or not at all, in each file's own encoding, and changes no other byte. An edit that
/// several fixes share is made once. On an error no file is changed.
llvm::Expected<FixOutcome> applyFixes(llvm::ArrayRef<Finding> Findings, SourceCache &Sources);

} // namespace lifelint
