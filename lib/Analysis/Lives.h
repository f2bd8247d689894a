#pragma once

#include "Analysis/Program.h"
#include "Engine/Owners.h"
#include "Report/Life.h"

namespace lifelint {

/// Something that goes wrong in the life of a contract object.
struct Incident {
  enum Kind {
    LeftRunning,      ///< Its owner ends while it runs.
    Dropped,          ///< Its only holder lets go of it while it runs.
    OnlyLocal,        ///< It runs, and nothing holds it.
    Worldless,        ///< It is initialized with an outer that has no world.
    NeverInitialized, ///< It is made and held, and no code initializes it.
    InitializedTwice,
    MadeInConstruction,
    IntentIgnored, ///< Its tick flag is written after the flag was read.
    StaleOnReturn, ///< A second BeginPlay leaves it stopped.
  };

  Kind What;
  const ClassInfo *Owner = nullptr; ///< Null in a function that is no method.
  const ClassInfo *Class = nullptr; ///< The object's.
  const Field *Holder = nullptr;
  const Field *Outermost = nullptr; ///< The owner's own member: Holder, or the struct that it is in.
  std::string Name;                 ///< How the code refers to it, quoted.
  Trail Created, Started;
  Trail At; ///< The drop, the second Initialize, the write, or the Shutdown before a second BeginPlay.
  std::vector<Turn> Path;
  /// Checks that report the same mistake more exactly.
  std::vector<std::string> CoveredBy;

  // For LeftRunning.
  std::vector<llvm::StringRef> Reasons; ///< The EEndPlayReasons that leak, unless the owner has none.
  bool AllReasons = false;              ///< No reason that needs the call makes it.
  std::optional<HookPair> Pair;         ///< Whose teardown should shut it down, if the owner has any.
  const Routine *Teardown = nullptr;    ///< That teardown, if the owner or a base has it.
  Trail StoppedOnDestroy;               ///< The Shutdown that only `Destroyed` reaches.
  bool IsAssumedStarted = false;        ///< Only Blueprint or unseen code could have initialized it.
};

/// Of an incident about a new object, the call in the function that is to blame for it.
Site ownSiteOf(const Incident &Which);

/// Runs the life of every owner of contract objects: construction, setup, any order of calls during play, each way of
/// ending, and a second setup.
class Lives {
public:
  explicit Lives(const Program &Code);

  auto incidents(Incident::Kind What) const {
    return llvm::make_filter_range(Incidents, [What](const Incident &Each) { return Each.What == What; });
  }

  std::vector<Incident> Incidents;
  std::vector<Life> Pictures;
};

inline std::vector<Life> describeLives(const Program &Code) { return Code.get<Lives>().Pictures; }

} // namespace lifelint
