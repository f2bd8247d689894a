#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifelint {

/// Whether Class is one of the engine's that the table lists.
bool isEngineClass(llvm::StringRef Class);

/// The base of a class whose source is not visible: from the table, or else as far as Unreal's naming rules tell.
/// Empty for a root.
llvm::StringRef presumedBaseOf(llvm::StringRef Class);

/// The type of a member or global that the engine declares; empty if unknown.
llvm::StringRef engineVariableType(llvm::StringRef Name);

} // namespace lifelint
