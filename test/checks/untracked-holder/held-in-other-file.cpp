// RUN: %check '*' %s --module-silent
// A view that is set from another file, and a member that another file reports to the collector.
//--- Beacon.h
#pragma once
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class UGauge : public UObject {
  GENERATED_BODY()
public:
  void Watch(UPulse *Pulse);

private:
  UPulse *Watched = nullptr;
};

UCLASS()
class ABeacon : public AActor {
  GENERATED_BODY()
public:
  static void AddReferencedObjects(UObject *This, FReferenceCollector &Collector);
  void BeginPlay() override;
  void EndPlay(EEndPlayReason::Type Reason) override;

private:
  UPROPERTY() TObjectPtr<UGauge> Gauge;
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  TObjectPtr<UPulse> Reported;
};
//--- Gauge.cpp
#include "Beacon.h"
void UGauge::Watch(UPulse *Pulse) { Watched = Pulse; }
void ABeacon::AddReferencedObjects(UObject *This, FReferenceCollector &Collector) {
  Super::AddReferencedObjects(This, Collector);
  Collector.AddReferencedObject(CastChecked<ABeacon>(This)->Reported);
}
//--- Beacon.cpp
#include "Beacon.h"
void ABeacon::BeginPlay() {
  Super::BeginPlay();
  Pulse = NewObject<UPulse>(this);
  Pulse->Initialize();
  Reported = NewObject<UPulse>(this);
  Reported->Initialize();
  Gauge = NewObject<UGauge>(this);
  Gauge->Watch(Pulse);
}
void ABeacon::EndPlay(EEndPlayReason::Type Reason) {
  Pulse->Shutdown();
  Reported->Shutdown();
  Super::EndPlay(Reason);
}
