#pragma once

#include "tools/lifelint/Options.h"

namespace lifelint {

/// The main command: analyses, leaves out what is already known, fixes, and prints.
ExitStatus runGate(const Options &Given);

} // namespace lifelint
