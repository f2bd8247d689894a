#pragma once

#include <string>
#include <vector>

namespace lifelint {

/// A class, the calls that start and end its working life, and what it needs. It covers every subclass.
struct Contract {
  std::string Class;
  std::vector<std::string> Initialize; ///< Any one will do.
  std::vector<std::string> Shutdown;   ///< Any one will do.
  bool NeedsWorld = false;
  bool EndsWithWorld = false;
  bool FiresBlueprintEvents = false;
  bool InitializeOnce = false;

  // Optional parts of the class's surface.
  std::vector<std::string> IsInitialized;   ///< Methods that tell whether it is running.
  std::vector<std::string> InitializeEvent; ///< Virtuals that its Initialize calls.
  std::vector<std::string> ShutdownEvent;   ///< Virtuals that its Shutdown calls while it still counts as running.
  std::vector<std::string> TickIntent;      ///< Methods whose effect PostInitProperties overwrites.
  std::vector<std::string> TickIntentFlag;  ///< Members that are read only in PostInitProperties and Shutdown.
  std::vector<std::string> Harmless;        ///< Other methods that neither start, stop nor keep the object.

  std::string Origin; ///< "file:line:column" of the declaration; empty for the built-in contract.
};

} // namespace lifelint
