#pragma once

#include "Analysis/Program.h"

namespace lifelint {

/// Whether the project's engine has TObjectPtr.
bool hasObjectPointers(const Program &Code);

/// Edits that make a member a UPROPERTY, and a TObjectPtr where its uses allow. Leaf is the pointer inside it, or
/// itself. Empty where Unreal Header Tool would refuse the result, or where it would not be enough.
std::vector<Edit> makeProperty(const Program &Code, const Field &Member, const Field *Leaf);

} // namespace lifelint
