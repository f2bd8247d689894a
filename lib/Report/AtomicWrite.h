#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace lifelint {

struct FileContent {
  std::string Path;
  std::string Bytes;
};

/// Whether anything has this name, if only a link that leads nowhere.
bool isTaken(llvm::StringRef Path);

/// Whether the file exists and is marked read-only, as Perforce leaves one that is not checked out.
bool isReadOnly(llvm::StringRef Path);

/// Creates or replaces the files, keeping their permissions and any links that lead to them, and refuses a read-only
/// one. All are written out before the first is replaced, so a full disk or Ctrl-C leaves all old or all new.
llvm::Error writeAtomically(llvm::ArrayRef<FileContent> Files);

} // namespace lifelint
