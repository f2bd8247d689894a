#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace lifelint {

/// Whether Path is Folder or lies below it. Both are absolute and free of dots.
bool isWithin(llvm::StringRef Path, llvm::StringRef Folder);

/// The part of Path below Folder, with forward slashes; all of Path if it lies elsewhere.
std::string pathBelow(llvm::StringRef Path, llvm::StringRef Folder);

std::string joinPath(llvm::StringRef Folder, llvm::StringRef Name);

/// A folder's entries, sorted.
llvm::ErrorOr<std::vector<llvm::vfs::directory_entry>> listFolder(llvm::vfs::FileSystem &Files, llvm::StringRef Folder);

/// The first file whose name ends in Suffix in the nearest folder that has one, from Folder upwards; or nothing.
std::string findUpwards(llvm::vfs::FileSystem &Files, llvm::StringRef Folder, llvm::StringRef Suffix);

/// Whether Path is named "NAME" + Suffix, in any letter case, and is not hidden.
bool hasSuffix(llvm::StringRef Path, llvm::StringRef Suffix);

} // namespace lifelint
