#pragma once

#include "Project/Hash.h"
#include "Project/Project.h"

namespace lifelint {

/// An `#include` of one of the project's own files.
struct Include {
  llvm::StringRef Spelling;
  unsigned Target = 0; ///< In Project::Files.
};

template <typename Archive> void transfer(Archive &Data, Include &Value) { Data(Value.Spelling, Value.Target); }

/// Which of a project's files include which, under any `#if`. An include is found as on Windows, whatever its letter
/// case and slashes, and in any folder, since a `.Build.cs` can put any folder on the path.
class IncludeGraph {
public:
  /// Texts are those of Layout's files. Both must outlive the graph.
  IncludeGraph(const Project &Layout, llvm::ArrayRef<llvm::StringRef> Texts);

  llvm::ArrayRef<Include> includesOf(unsigned File) const { return Includes[File]; }

  /// For each file, whether it is one of Roots or is included by them, at any depth.
  std::vector<bool> reachableFrom(std::vector<unsigned> Roots) const;

  /// For each file, a hash of its name, its text and the directives of all that it includes, at any depth. It is the
  /// same in any checkout.
  std::vector<Hash> hashInputs() const;

private:
  const Project &Layout;
  llvm::ArrayRef<llvm::StringRef> Texts;
  std::vector<std::vector<Include>> Includes;
};

} // namespace lifelint
