// RUN: %check untracked-holder %s --engine 4.27 --fix
// UE4 has no TObjectPtr.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ABeacon : public AActor {
  GENERATED_BODY()
private:
  UPulse *Pulse;
  // CHECK: :[[@LINE-1]]:11: warning: 'Pulse' is not a UPROPERTY{{.*}}[lifecycle-untracked-holder]
  // CHECK: :[[@LINE+3]]:39: note: the object is created here
  // FIXED: UPROPERTY(){{$}}
  // FIXED-NEXT: UPulse *Pulse;
  void BeginPlay() override { Pulse = NewObject<UPulse>(this); }
};
