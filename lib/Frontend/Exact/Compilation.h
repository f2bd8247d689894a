// Runs Clang on one file, with the bodies of functions outside the project skipped.
#pragma once

#include "Frontend/Exact/ExactParser.h"

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace lifelint {

/// Has the driver turn a command into an invocation, which the functions below copy and never change.
llvm::Expected<std::unique_ptr<clang::CompilerInvocation>>
makeInvocation(llvm::ArrayRef<std::string> Command, llvm::StringRef Directory,
               llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files);

/// Precompiles the forced includes, then Text. Output appears whole or not at all.
llvm::Error precompile(const clang::CompilerInvocation &Flags, llvm::StringRef Text, llvm::StringRef Output,
                       llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files);

/// The files that went into a precompiled header; nothing if it is absent or damaged, or if one of them has changed.
std::optional<std::vector<std::string>> checkPrecompiled(const clang::CompilerInvocation &Flags, llvm::StringRef Path,
                                                         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files);

/// Precompiled may be empty. It is taken on trust, and its files are not among the result's Inputs.
llvm::Expected<ParsedUnit> compile(const clang::CompilerInvocation &Flags, llvm::StringRef Source,
                                   llvm::StringRef Precompiled, llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files);

} // namespace lifelint
