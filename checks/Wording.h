// Phrases and notes that several checks use.
#pragma once

#include "Analysis/Program.h"

namespace lifelint {

std::string quote(llvm::StringRef Name);

/// Notes each call of a trail, then Last at its end. The finding's own place gets no note.
void noteTrail(Finding &Into, const Trail &Calls, std::string Last);

/// Notes the conditions that lead down a path.
void noteTurns(const Program &Code, Finding &Into, llvm::ArrayRef<Turn> Path);

/// The `return` that ends a path early, if one does and is in that function; for null, in any.
Site earlyReturnOn(llvm::ArrayRef<Turn> Path, const Routine *In);

/// "Class::Function:Thing" for something in the function at the start of a trail.
std::string subjectOf(const Trail &Calls, llvm::StringRef Thing);

} // namespace lifelint
