// RUN: %check '*' %s --module-silent
// A subclass, a getter's caller and a method in other files each initialize what one file only creates.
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
public:
  UPulse *GetExposed() const { return Exposed; }
  UFUNCTION(BlueprintCallable) void Light();

protected:
  void BeginPlay() override;
  void EndPlay(EEndPlayReason::Type Reason) override;
  UPROPERTY() TObjectPtr<UPulse> Inherited;

private:
  UPROPERTY() TObjectPtr<UPulse> Exposed;
  UPROPERTY() TObjectPtr<UPulse> Own;
};
//--- Beacon.cpp
#include "Beacon.h"
void ABeacon::BeginPlay() {
  Super::BeginPlay();
  Inherited = NewObject<UPulse>(this);
  Exposed = NewObject<UPulse>(this);
  Own = NewObject<UPulse>(this);
}
void ABeacon::EndPlay(EEndPlayReason::Type Reason) {
  Inherited->Shutdown();
  Exposed->Shutdown();
  Own->Shutdown();
  Super::EndPlay(Reason);
}
//--- Users.cpp
#include "Beacon.h"
void ABeacon::Light() { Own->Initialize(); }
void StartExposed(const ABeacon &Beacon) { Beacon.GetExposed()->Initialize(); }

UCLASS()
class ALighthouse : public ABeacon {
  GENERATED_BODY()
  void BeginPlay() override {
    Super::BeginPlay();
    Inherited->Initialize();
  }
};
