#pragma once

#include "Subsystems/Subsystem.h"

class UDynamicSubsystem : public USubsystem {
  GENERATED_BODY()
};

class UEngineSubsystem : public UDynamicSubsystem {
  GENERATED_BODY()
};
