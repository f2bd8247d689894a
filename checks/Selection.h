// Decides which findings a user sees, in the same way for every host.
#pragma once

#include "Report/Finding.h"
#include "llvm/ADT/StringRef.h"

namespace clang::tidy {
class ClangTidyContext;
} // namespace clang::tidy

namespace lifelint {

/// The StrictMode option of Check, or the global one.
bool isStrict(llvm::StringRef Check, clang::tidy::ClangTidyContext &Context);

/// Whether the options of Context's current file ask for this finding.
bool isSelected(const Finding &Found, clang::tidy::ClangTidyContext &Context);

/// Whether a NOLINT comment covers the finding. Text is that of the file it is in.
bool hasNoLintComment(const Finding &Found, llvm::StringRef Text);

/// Whether a `// ReSharper disable` comment covers the finding, by naming an inspection of the same mistake.
bool hasReSharperComment(const Finding &Found, llvm::StringRef Text);

} // namespace lifelint
