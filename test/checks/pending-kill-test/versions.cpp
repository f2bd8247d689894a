// RUN: %check pending-kill-test %s --engine 4.27
// RUN: %check pending-kill-test %s --engine 5.3
// The call is right in Unreal 4, so code that makes it only there is right in both.
#include "Engine.h"

bool IsAlive(const AActor *Actor) {
#if ENGINE_MAJOR_VERSION >= 5
  return IsValid(Actor);
#else
  return Actor && !Actor->IsPendingKill();
#endif
}
