// Stands in for what Unreal Header Tool would generate for the reference plugin.

#include "Objects/SCTickableObject.h"
#include "Model/Reflection.h"

MODEL_PROPERTIES(USCTickableObject, &USCTickableObject::bStartTickingOnInitialize, &USCTickableObject::bTickWhenPaused,
                 &USCTickableObject::bTickInEditor, &USCTickableObject::TickInterval);

namespace {
[[maybe_unused]] const uint32 ClassFlags = USCTickableObject::StaticClass()->ClassFlags |= CLASS_Abstract;

/// Any subclass may be a Blueprint, so the model holds every event to the rule of ProcessEvent.
void CheckReachable(const UObject &Object) {
  checkf(!Object.IsUnreachable(), TEXT("%s fired a Blueprint event while unreachable"), *Object.GetName());
}
} // namespace

void USCTickableObject::ReceiveInitialize() {
  CheckReachable(*this);
  ReceiveInitialize_Implementation();
}

void USCTickableObject::ReceiveTick(float DeltaTime) {
  CheckReachable(*this);
  ReceiveTick_Implementation(DeltaTime);
}

void USCTickableObject::ReceiveShutdown() {
  CheckReachable(*this);
  ReceiveShutdown_Implementation();
}
