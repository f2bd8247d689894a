// RUN: %check '*' %s --module-silent
// One file does not show whether teardown clears the timer.
//--- Mine.h
#pragma once
#include "Engine.h"

UCLASS()
class AMine : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override;
  void EndPlay(EEndPlayReason::Type Reason) override;
  FTimerHandle Fuse;
  FTimerHandle Blink;
};
//--- Arming.cpp
#include "Mine.h"
void AMine::BeginPlay() {
  Super::BeginPlay();
  GetWorldTimerManager().SetTimer(Fuse, [this] { Destroy(); }, 3.f, false);
  GetWorldTimerManager().SetTimer(Blink, [this] { Destroy(); }, 1.f, true);
  // CHECK: :[[@LINE-1]]:26: warning: this timer uses a raw 'this' and is not removed on teardown{{.*}}[lifecycle-dangling-callback]
  // CHECK: :[[@LINE-2]]:51: note: the pointer is used here
}
//--- Disarming.cpp
#include "Mine.h"
void AMine::EndPlay(const EEndPlayReason::Type Reason) {
  GetWorldTimerManager().ClearTimer(Fuse);
  Super::EndPlay(Reason);
}
