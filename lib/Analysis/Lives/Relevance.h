#pragma once

#include "Analysis/Program.h"

namespace lifelint {

/// Which code can matter to the life of a contract object.
class Relevance {
public:
  explicit Relevance(const Program &Code);

  /// The functions that make, start, stop or name a contract object, and those that lead to them.
  Routines Functions;
  /// Those of them from which the making of one can be reached.
  Routines Makers;

  /// Whether a member can decide what such a function does.
  bool isDecisive(const Field &Member) const;
  /// Whether a statement can be passed over: it neither jumps, nor calls the project, nor changes anything that
  /// matters.
  bool isInert(Site Statement) const;

private:
  const Program &Code;
  llvm::DenseSet<const Field *> Holders;
  mutable llvm::DenseMap<const Field *, bool> Decisive;
  mutable llvm::DenseMap<const Node *, bool> Inert;
};

} // namespace lifelint
