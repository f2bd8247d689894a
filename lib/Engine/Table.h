#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace lifelint {

/// Whether Word is one of the space-separated Words, where a final `*` stands for any ending.
inline bool isAmong(llvm::StringRef Word, llvm::StringRef Words) {
  return !Word.empty() && llvm::any_of(llvm::split(Words, ' '), [&](llvm::StringRef Pattern) {
    return Pattern.consume_back("*") ? Word.starts_with(Pattern) : Word == Pattern;
  });
}

/// Finds rows by name. A row lists its names, separated by spaces, in its member Names.
template <class Row> class Table {
public:
  explicit Table(llvm::ArrayRef<Row> Rows) {
    for (const Row &Each : Rows)
      for (const llvm::StringRef Name : llvm::split(Each.Names, ' '))
        ByName.try_emplace(Name, &Each);
  }

  /// Null if no row has the name.
  const Row *find(llvm::StringRef Name) const { return ByName.lookup(Name); }

private:
  llvm::StringMap<const Row *> ByName;
};

} // namespace lifelint
