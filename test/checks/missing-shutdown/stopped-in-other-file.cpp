// RUN: %check '*' %s --module-silent
// Correct code whose halves are in different files.
//--- Beacon.h
#pragma once
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UPulse *StartPulse(UObject *Outer);
void StopPulse(UPulse *Pulse);

UCLASS()
class ADevice : public AActor {
  GENERATED_BODY()
protected:
  void EndPlay(EEndPlayReason::Type Reason) override;
  virtual void PowerDown() {}
  UPROPERTY() TObjectPtr<UPulse> Inherited;
};

UCLASS()
class ABeacon : public ADevice {
  GENERATED_BODY()
private:
  void BeginPlay() override;
  void PowerDown() override;
  UPROPERTY() TObjectPtr<UPulse> Own;
  UPROPERTY() TObjectPtr<UPulse> FromFactory;
};
//--- Device.cpp
#include "Beacon.h"
UPulse *StartPulse(UObject *Outer) {
  UPulse *Pulse = NewObject<UPulse>(Outer);
  Pulse->Initialize();
  return Pulse;
}
void StopPulse(UPulse *Pulse) { Pulse->Shutdown(); }
void ADevice::EndPlay(EEndPlayReason::Type Reason) {
  PowerDown();
  if (Inherited)
    Inherited->Shutdown();
  Super::EndPlay(Reason);
}
//--- Beacon.cpp
#include "Beacon.h"
void ABeacon::BeginPlay() {
  Super::BeginPlay();
  Inherited = NewObject<UPulse>(this);
  Inherited->Initialize();
  Own = NewObject<UPulse>(this);
  Own->Initialize();
  FromFactory = StartPulse(this);
}
void ABeacon::PowerDown() {
  StopPulse(Own);
  StopPulse(FromFactory);
}
