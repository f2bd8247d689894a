// Makes a build's compile command one that Clang can run here.
#pragma once

#include "llvm/Support/VirtualFileSystem.h"
#include <string>
#include <vector>

namespace lifelint {

using CommandLine = std::vector<std::string>;

/// Absolute and free of dots. Off Windows, `C:\Game` is where WSL mounts it: `/mnt/c/Game`.
std::string hostPath(llvm::StringRef Path, llvm::StringRef Directory);

/// Splits an entry's `command` by the rules of the system that wrote it.
CommandLine splitCommand(llvm::StringRef Command);

/// The compiler and the flags that bear on how code reads, with response files expanded. Inputs, outputs, warnings
/// and other compilers' precompiled headers are gone, so sources that are built alike get the same result.
CommandLine readingFlags(const CommandLine &Written, llvm::StringRef Directory, llvm::vfs::FileSystem &Files);

} // namespace lifelint
