// Mistakes in when a class's members get their values.
#pragma once

#include "Analysis/Program.h"

namespace lifelint {

/// A flag that EndPlay sets, that keeps BeginPlay from its work, and that nothing resets.
struct BlockingFlag {
  const Field *Flag;
  Site Set, Tested;
};
std::vector<BlockingFlag> findBlockingFlags(const Program &Code);

/// A member that only one of the ways of coming to exist fills, and that play uses without a test.
struct HalfMadeMember {
  const Field *Member;
  llvm::StringRef Hook; ///< PostActorCreated or PostLoad.
  Site Made;
  Trail Used;
};
std::vector<HalfMadeMember> findHalfMadeMembers(const Program &Code);

/// A new object that a class in a GC cluster stores in a UPROPERTY during play.
struct LateReference {
  const Field *Member;
  Location OptsIn;
  Trail Stored;
};
std::vector<LateReference> findLateReferences(const Program &Code);

} // namespace lifelint
