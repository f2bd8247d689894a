#pragma once

#include "llvm/ADT/DenseMapInfo.h"
#include "llvm/ADT/StringMapEntry.h"
#include "llvm/ADT/StringRef.h"

namespace lifelint {

/// An interned name: cheap to copy, compare and hash, and valid until the process ends. Safe on any thread.
class Symbol {
public:
  Symbol() = default;
  explicit Symbol(llvm::StringRef Text);

  llvm::StringRef str() const { return Entry ? Entry->getKey() : llvm::StringRef(); }
  operator llvm::StringRef() const { return str(); }
  bool empty() const { return !Entry; }

  friend bool operator==(Symbol, Symbol) = default;
  friend bool operator==(Symbol Left, llvm::StringRef Right) { return Left.str() == Right; }
  /// By text, so that no order depends on addresses.
  friend bool operator<(Symbol Left, Symbol Right) { return Left.str() < Right.str(); }

private:
  friend struct llvm::DenseMapInfo<Symbol>;
  using Storage = llvm::StringMapEntry<llvm::EmptyStringSetTag>;
  const Storage *Entry = nullptr;
};

} // namespace lifelint

template <> struct llvm::DenseMapInfo<lifelint::Symbol> {
  using Symbol = lifelint::Symbol;
  using Pointer = DenseMapInfo<const void *>;

  static Symbol getEmptyKey() { return reserved(Pointer::getEmptyKey()); }
  static Symbol getTombstoneKey() { return reserved(Pointer::getTombstoneKey()); }
  static unsigned getHashValue(Symbol Name) { return Pointer::getHashValue(Name.Entry); }
  static bool isEqual(Symbol Left, Symbol Right) { return Left == Right; }

private:
  static Symbol reserved(const void *Key) {
    Symbol Result;
    Result.Entry = static_cast<const Symbol::Storage *>(Key);
    return Result;
  }
};
