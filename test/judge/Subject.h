#pragma once

#include "Engine.h"
#include "Model/Reflection.h"

namespace judge {
/// One generated program, as the scenarios need to know it.
struct Subject {
  int Number;
  /// The owner. It reads its configuration from `flag`, as a Blueprint subclass would from its defaults.
  UClass *(*Class)();
  int Flags;
  int Functions;
  /// Calls one of the owner's UFUNCTIONs.
  void (*Call)(UObject &Owner, int Function);
};

/// Adds a program to those that the process runs. The result serves to initialize a static.
bool enrol(const Subject &Program);
/// The value of a configuration flag in the scenario that is running.
bool flag(int Index);
} // namespace judge
