#pragma once

#include "CoreTypes.h"

class UObject;

/// Reads null once its target is garbage or unreachable, and keeps nothing alive.
struct FWeakObjectPtr {
  FWeakObjectPtr() = default;
  FWeakObjectPtr(const UObject *Object);

  UObject *Get(bool bEvenIfGarbage = false) const;
  bool IsValid() const { return Get(); }
  bool IsStale() const { return Serial != 0 && !Get(); }
  bool IsExplicitlyNull() const { return Serial == 0; }

private:
  uint64 Serial = 0;
};
