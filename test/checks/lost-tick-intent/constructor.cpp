// RUN: %check '*' %s
// PostInitProperties overwrites the intent that a constructor sets.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class UEnables : public USCTickableObject {
  GENERATED_BODY()
private:
  UEnables() { EnableTick(); }
  // CHECK: :[[@LINE-1]]:16: warning: 'EnableTick' in a constructor is lost, since 'PostInitProperties' overwrites it; set 'bStartTickingOnInitialize' instead{{.*}}[lifecycle-lost-tick-intent]
};

UCLASS()
class UDisablesThroughHelper : public USCTickableObject {
  GENERATED_BODY()
private:
  void Sleep() { this->DisableTick(); }
  UDisablesThroughHelper() { Sleep(); }
  // CHECK: :[[@LINE-1]]:30: warning: 'DisableTick' in a constructor is lost, since 'PostInitProperties' overwrites it; set 'bStartTickingOnInitialize' instead
  // CHECK: :[[@LINE-3]]:24: note: 'DisableTick' is called here
};

UCLASS()
class UDisablesThroughSuper : public UPulse {
  GENERATED_BODY()
private:
  UDisablesThroughSuper() { Super::DisableTick(); }
  // CHECK: :[[@LINE-1]]:36: warning: 'DisableTick' in a constructor is lost, since 'PostInitProperties' overwrites it; set 'bStartTickingOnInitialize' instead
};

UCLASS()
class USetsFlag : public USCTickableObject {
  GENERATED_BODY()
private:
  USetsFlag() {
    SetTickInterval(1);
    bStartTickingOnInitialize = false;
  }
};

UCLASS()
class UDisablesAfterwards : public USCTickableObject {
  GENERATED_BODY()
private:
  void PostInitProperties() override {
    Super::PostInitProperties();
    DisableTick();
  }
};

UCLASS()
class ASetsFlagOfSubobject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  ASetsFlagOfSubobject() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Pulse->bStartTickingOnInitialize = false;
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADisablesSubobject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  ADisablesSubobject() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Pulse->DisableTick();
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
