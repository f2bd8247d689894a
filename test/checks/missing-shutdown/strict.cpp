// RUN: %check missing-shutdown %s
// RUN: %check missing-shutdown %s --strict
// StrictMode assumes that Blueprint or unseen code initializes what it can reach.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ALeavesItToBlueprint : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(BlueprintReadOnly, meta = (AllowPrivateAccess)) TObjectPtr<UPulse> Pulse;
  // STRICT: :[[@LINE-1]]:80: warning: 'Pulse' is never shut down, since 'ALeavesItToBlueprint' has no 'EndPlay'{{.*}}[lifecycle-missing-shutdown]
  // STRICT: :[[@LINE+1]]:39: note: it is created here, and Blueprint or unseen code can initialize it
  void BeginPlay() override { Pulse = NewObject<UPulse>(this); }
};

UCLASS()
class AStopsItAnyway : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(BlueprintReadOnly, meta = (AllowPrivateAccess)) TObjectPtr<UPulse> Pulse;
  void BeginPlay() override { Pulse = NewObject<UPulse>(this); }
  void EndPlay(EEndPlayReason::Type) override { Pulse->Shutdown(); }
};

UCLASS()
class AHidesIt : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override { Pulse = NewObject<UPulse>(this); }
};
