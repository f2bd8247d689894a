#pragma once

#include "Analysis/Hooks.h"
#include "Analysis/Lifetimes.h"

namespace lifelint {

/// What a delegate or a task will run.
struct Callback {
  Binding How = Binding::Lambda;
  Site Made;   ///< The call that binds it, if it is more than a bare lambda.
  Site Object; ///< What it is bound to, if anything.
  Site Lambda;
};

/// The callback that an argument stands for, through locals and through delegates bound earlier.
std::optional<Callback> callbackOf(const Program &Code, Site Argument);

/// A pointer that a callback uses with nothing to vouch for its object.
struct RawUse {
  Site At;
  const ClassInfo *Class;
  Symbol Name; ///< Of the captured variable; empty for `this` and its aliases.
};
std::vector<RawUse> rawUsesOf(const Program &Code, const Callback &Bound);

/// Where an expression's value is kept between calls.
struct Keeper {
  const Field *Member = nullptr;
  bool IsUnknown = false; ///< It comes from, or goes to, code that is not followed. With no member either, it is lost.
};
/// The member from which a value is read, through locals, loops and elements.
Keeper sourceOf(const Program &Code, Site Expression);
/// The member in which a result is stored, through locals and containers.
Keeper destinationOf(const Program &Code, Site Expression);
/// Likewise for what a local holds after some point.
Keeper destinationOf(const Program &Code, Site After, unsigned Slot);
/// Whether a member is given to a function whose body is not in view.
bool isHandedOn(const Program &Code, const Field &Member);

} // namespace lifelint
