#pragma once

#include "Project/Cache.h"
#include "Project/Loading.h"

namespace lifelint {

/// What exact parsing gave for one file.
struct ExactFile {
  std::optional<llvm::StringRef> Facts; ///< Encoded, and owned by the cache. A header's come from its first includer.
  bool IsCached = false;
  std::string Refusal; ///< Why a source has no facts.
};

/// Parses each source by its command in Options.Database, unless Stored has it. The result follows Project::Files.
llvm::Expected<std::vector<ExactFile>> loadExactly(const Project &Layout, SourceCache &Sources, Cache &Stored,
                                                   const LoadOptions &Options);

} // namespace lifelint
