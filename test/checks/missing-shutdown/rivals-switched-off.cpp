// RUN: %check missing-shutdown,dropped-without-shutdown %s
// A more specific check that is switched off wins nothing.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AStopsWhenCollected : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AStopsWhenCollected' has no 'EndPlay'{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void BeginPlay() override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void BeginDestroy() override { Pulse->Shutdown(); }
};

UCLASS()
class AStopsWhenDestroyed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AStopsWhenDestroyed' has no 'EndPlay'
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void BeginPlay() override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Destroyed() override { Pulse->Shutdown(); }
};

UCLASS()
class ACreatesInConstruction : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void OnConstruction(const FTransform &) override {
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized{{.*}}[lifecycle-dropped-without-shutdown]
    // CHECK: :[[@LINE+1]]:12: note: an earlier pass initialized it here
    Pulse->Initialize();
  }
  void EndPlay(EEndPlayReason::Type) override { Pulse->Shutdown(); }
};
