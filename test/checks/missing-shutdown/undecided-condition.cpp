// RUN: %check '*' %s --hosts engine-free
// Code under an #if that cannot be evaluated is unseen. A compiler decides every condition, so this is engine-free only.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AUndecidedCondition : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
#if WITH_MYSTERY
    if (Pulse)
      Pulse->Shutdown();
#endif
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADecidedCondition : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE-4]]:12: note: it is initialized here
#if 0
 if (Pulse) Pulse->Shutdown();
#endif
    Super::EndPlay(Reason);
  }
};
