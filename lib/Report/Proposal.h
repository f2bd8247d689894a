#pragma once

#include "Report/Finding.h"

namespace lifelint {

/// A class whose owners treat two of its methods as a start and a stop, for `lifelint init` to offer as a contract.
struct Proposal {
  /// An owner that starts such an object.
  struct Use {
    std::string Owner;
    Location Starts;
    bool AlsoStops = false;
  };

  std::string Class;
  Location Declared;
  std::string Initialize;
  std::string Shutdown;
  std::vector<Use> Evidence;
};

} // namespace lifelint
