#pragma once

#include "Frontend/EngineFree.h"

namespace lifelint {

/// The directives that stand in for an editor build's: its configuration and version, the engine's decorations, and
/// the user's definitions. Every other engine macro reads as a call or is dropped.
std::string predefines(const EngineFreeOptions &Options);

} // namespace lifelint
