#pragma once

#include "Analysis/Program.h"
#include "Engine/Binders.h"

namespace lifelint {

/// How long the objects of each class live.
class Lifetimes {
public:
  explicit Lifetimes(const Program &Code);
  Lifetime of(const ClassInfo &Class) const;

private:
  llvm::SetVector<const ClassInfo *> Permanent; ///< Singletons, and the plain objects that they and modules hold.
};

inline Lifetime lifetimeOf(const Program &Code, const ClassInfo &Class) { return Code.get<Lifetimes>().of(Class); }

} // namespace lifelint
