#pragma once

#include "Report/Finding.h"
#include "Source/SourceFile.h"

namespace lifelint {

/// A hash of the code that a finding points at, to the end of its statement, without white space and comments.
std::string codeHash(const Finding &Found, SourceCache &Sources);

/// A distinct name for each finding, which outlives moved lines, reformatting and renamed files.
std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> Findings, SourceCache &Sources);

} // namespace lifelint
