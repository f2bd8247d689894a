#pragma once

#include "Engine/World.h"

class UGameInstanceSubsystem : public USubsystem {
  GENERATED_BODY()

  UGameInstance *GetGameInstance() const { return GetTypedOuter<UGameInstance>(); }
};
