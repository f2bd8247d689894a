#pragma once

#include "CoreTypes.h"

struct FTimerHandle {
  bool IsValid() const { return Id != 0; }
  void Invalidate() { Id = 0; }
  bool operator==(const FTimerHandle &) const = default;

private:
  friend class FTimerManager;
  uint64 Id = 0;
};
