#pragma once

#include "Analysis/Hooks.h"

namespace lifelint {

/// An AddToRoot that runs once for each instance or call, on an object that is new each time.
struct Rooting {
  Site Call;
  Site Created;               ///< Empty where `this` is rooted.
  std::vector<Site> Removals; ///< The RemoveFromRoot calls that may get the same object.
};

/// Leaves out those for which code that is out of view may answer.
class Roots {
public:
  explicit Roots(const Program &Code);
  std::vector<Rooting> All;
};

} // namespace lifelint
