// RUN: %check '*' %s
// Mistakes that only the whole project shows.
//--- Beacon.h
#pragma once
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UPulse *StartPulse(UObject *Outer);
void PausePulse(UPulse *Pulse);

UCLASS()
class ABeacon : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override;
  void EndPlay(EEndPlayReason::Type Reason) override;
  UPROPERTY() TObjectPtr<UPulse> Pulse;
};

UCLASS()
class AEagerBeacon : public AActor {
  GENERATED_BODY()
private:
  AEagerBeacon();
  void EndPlay(EEndPlayReason::Type Reason) override;
  UPROPERTY() TObjectPtr<UPulse> Pulse;
};
void Activate(UPulse *Pulse);
//--- Pulses.cpp
#include "Beacon.h"
void Activate(UPulse *Pulse) { Pulse->Initialize(); }
UPulse *StartPulse(UObject *Outer) {
  UPulse *Pulse = NewObject<UPulse>(Outer);
  Activate(Pulse);
  return Pulse;
}
void PausePulse(UPulse *Pulse) { Pulse->DisableTick(); }
//--- Beacon.cpp
#include "Beacon.h"
void ABeacon::BeginPlay() {
  Super::BeginPlay();
  Pulse = StartPulse(this);
}
void ABeacon::EndPlay(EEndPlayReason::Type Reason) {
// CHECK: :[[@LINE-1]]:15: warning: 'Pulse' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
// CHECK: :[[@LINE-4]]:11: note: 'StartPulse' is called here
// CHECK: :[[@LINE-13]]:3: note: 'Activate' is called here
// CHECK: :[[@LINE-17]]:39: note: it is initialized here
  PausePulse(Pulse);
  Super::EndPlay(Reason);
}

AEagerBeacon::AEagerBeacon() {
  Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
  Activate(Pulse);
  // CHECK: :[[@LINE-1]]:3: warning: 'Pulse' is initialized in the constructor of 'AEagerBeacon'{{.*}}[lifecycle-initialize-in-constructor]
  // CHECK: :[[@LINE-26]]:39: note: 'Initialize' is called here
}
void AEagerBeacon::EndPlay(EEndPlayReason::Type Reason) {
  Pulse->Shutdown();
  Super::EndPlay(Reason);
}
