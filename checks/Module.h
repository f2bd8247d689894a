#pragma once

#include "Report/Finding.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace clang::tidy {
class ClangTidyContext;
} // namespace clang::tidy

namespace lifelint {

class Program;

/// "lifecycle-missing-shutdown" and the rest, in the order of Checks.def.
std::vector<llvm::StringRef> checkNames();

/// All that the wanted checks find, before any selection.
std::vector<Finding> runChecks(const Program &Code, clang::tidy::ClangTidyContext &Context,
                               llvm::function_ref<bool(llvm::StringRef Check)> IsWanted);

} // namespace lifelint
