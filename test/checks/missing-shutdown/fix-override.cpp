// RUN: %check missing-shutdown %s --fix --module-too
// Two leaks of one class share one new override, declared in the header and defined in the source.
//--- Beacon.h
#pragma once
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ABeacon : public AActor {
  GENERATED_BODY()
protected:
  void BeginPlay() override;

private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'ABeacon' has no 'EndPlay'{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE+15]]:10: note: it is initialized here
  TStrongObjectPtr<UPulse> Spare;
  // CHECK: :[[@LINE-1]]:28: warning: 'Spare' is never shut down, since 'ABeacon' has no 'EndPlay'
  // CHECK: :[[@LINE+14]]:10: note: it is initialized here
};
// FIXED: protected:
// FIXED: Spare;
// FIXED: virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
// FIXED-NEXT: };
//--- Beacon.cpp
#include "Beacon.h"

void ABeacon::BeginPlay() {
  Super::BeginPlay();
  Pulse = NewObject<UPulse>(this);
  Pulse->Initialize();
  Spare.Reset(NewObject<UPulse>(this));
  Spare->Initialize();
}
// FIXED: void ABeacon::EndPlay(const EEndPlayReason::Type EndPlayReason)
// FIXED-DAG: Pulse->Shutdown();
// FIXED-DAG: Spare->Shutdown();
// FIXED: Super::EndPlay(EndPlayReason);
// FIXED-NOT: ABeacon::EndPlay
