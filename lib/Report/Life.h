#pragma once

#include "Report/Finding.h"
#include <optional>

namespace lifelint {

/// A place in a function.
struct LifeStep {
  Location Where;
  std::string Function; ///< "ABeacon::BeginPlay"
};

/// What becomes of a running object when its owner goes in one way.
struct Ending {
  enum class Outcome { ShutDown, ShutDownByWorld, LeftRunning, Unknown };

  std::string Cause; ///< An EEndPlayReason ("RemovedFromWorld"), or else the owner's teardown ("Deinitialize").
  Outcome Result = Outcome::Unknown;
  std::optional<LifeStep> Step; ///< The call that shuts it down, or the place where a path leaves without one.
};

/// The life of the contract objects that one member of one owner holds.
struct Life {
  enum class Tracking { Tracked, Untracked, Unknown };

  std::string Owner;    ///< "ABeacon"
  std::string Holder;   ///< "Pulse"
  std::string Contract; ///< "USCTickableObject"
  Location Held;        ///< The holder's declaration.
  Tracking Collector = Tracking::Unknown;
  std::optional<LifeStep> Created;     ///< None where no visible code does it.
  std::optional<LifeStep> Initialized; ///< Likewise.
  std::vector<Ending> Endings;
};

} // namespace lifelint
