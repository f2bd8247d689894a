// The commands other than an analysis. Each writes to standard output.
#pragma once

#include "tools/lifelint/Options.h"

namespace lifelint {

/// Runs `explain`, `init` or `doctor`. Returns nothing if Arguments begins with none of them.
std::optional<ExitStatus> runSubcommand(llvm::ArrayRef<const char *> Arguments);

/// Prints a check's page, or lists the checks if Check is empty.
llvm::Error explain(llvm::StringRef Check);

/// Writes the starting configuration of each project in Target.
llvm::Error initialize(const std::string &Target, bool WithHook);

/// Reports on the set-up of each project in Target, and returns whether it is sound. ClangTidy may be empty.
bool examine(const std::string &Target, llvm::StringRef ClangTidy);

} // namespace lifelint
