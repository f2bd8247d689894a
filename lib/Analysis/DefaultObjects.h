// What code does when it runs on a class default object, which has no world and never begins play.
#pragma once

#include "Analysis/Program.h"

namespace lifelint {

/// A use of the world that a UObject's constructor reaches.
struct WorldUse {
  enum Kind { Dereferences, Spawns, CreatesWidget };
  Kind What;
  Trail At;
};
std::vector<WorldUse> findWorldUsesInConstructors(const Program &Code);

/// A tickable class whose default object is sure to run a Tick that does something.
struct TickingDefault {
  const ClassInfo *Class;
  const Routine *Tick;
  Site Work;
};
std::vector<TickingDefault> findTickingDefaults(const Program &Code);

} // namespace lifelint
