#pragma once

#include "Frontend/EngineFree.h"
#include "Frontend/Spelling.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/TinyPtrVector.h"

namespace lifelint {

/// Finds the project macros that a file can use. Each header is read once, and only its directives are kept.
class HeaderMacros {
public:
  HeaderMacros(llvm::vfs::FileSystem &Files, IncludeResolver Resolve) : Files(Files), Resolve(std::move(Resolve)) {}

  /// The directives, includes aside, of each header that Text reaches and whose macros it needs, in the order of
  /// inclusion.
  std::vector<StringRef> directivesFor(StringRef Path, StringRef Text);

private:
  struct Header {
    StringRef Path;
    bool IsScanned = false;
    std::string Directives;
    std::vector<Header *> Included;
    unsigned ReachedIn = 0, NeededIn = 0; ///< The last Request that did so.
  };

  Header &headerAt(StringRef Path);
  void scan(Header &File, StringRef Text);
  std::vector<Header *> reachableFrom(Header &Root);
  void markNeeded(StringRef Text);

  llvm::vfs::FileSystem &Files;
  IncludeResolver Resolve;
  llvm::StringMap<Header> Headers;
  llvm::StringMap<llvm::TinyPtrVector<Header *>> Definers;
  unsigned Request = 0;
};

} // namespace lifelint
