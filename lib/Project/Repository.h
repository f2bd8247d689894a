#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace lifelint {

/// How another version of the work tree differs from the disk: a file's bytes by its path, or nothing if it is absent.
using Differences = std::map<std::string, std::optional<std::string>>;

/// The disk with those differences, which must outlive it.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> viewWith(const Differences &Changes);

/// A git work tree. It tells only of files that can affect the analysis. Ignored files and submodules are taken from
/// the disk in every version, and so is configuration that is not tracked.
class Repository {
public:
  /// The one that holds Path.
  static llvm::Expected<Repository> open(llvm::StringRef Path);

  llvm::StringRef root() const { return Root; }
  /// Where git keeps its file or folder of that name, such as "hooks".
  llvm::Expected<std::string> gitPath(llvm::StringRef Name) const;

  /// Whether the index differs from HEAD, or holds anything before the first commit.
  llvm::Expected<bool> hasStagedChanges() const;
  llvm::Expected<Differences> index() const;
  /// The tree that a revision names.
  llvm::Expected<std::string> resolve(llvm::StringRef Revision) const;
  /// The tree of HEAD, or the empty tree before the first commit.
  llvm::Expected<std::string> head() const;
  llvm::Expected<Differences> tree(llvm::StringRef Tree) const;

private:
  /// Git's output, or its complaint.
  llvm::Expected<std::string> git(llvm::ArrayRef<llvm::StringRef> Arguments, llvm::StringRef Input = {}) const;
  llvm::Expected<Differences> leftSideOf(llvm::ArrayRef<llvm::StringRef> DiffCommand) const;

  std::string Program;
  std::string Root;
};

/// The nearest folder from Folder upwards that has a `.git`; empty if there is none. It does not run git.
std::string findRepositoryRoot(llvm::StringRef Folder);

} // namespace lifelint
