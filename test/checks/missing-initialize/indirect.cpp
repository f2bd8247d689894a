// RUN: %check '*' %s
// The owner never calls Initialize, but the object itself or a callback does.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class USelfStartingPulse : public UPulse {
  GENERATED_BODY()
private:
  void PostInitProperties() override {
    Super::PostInitProperties();
    if (!IsTemplate())
      Initialize();
  }
};
UCLASS()
class ASelfStarting : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<USelfStartingPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<USelfStartingPulse>(this);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStartedByTimer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  FTimerHandle Handle;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    GetWorldTimerManager().SetTimer(Handle, Pulse.Get(), &UPulse::Initialize, 1.f);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UStartedByDelegatePulse : public UPulse {
  GENERATED_BODY()
public:
  UFUNCTION() void Start(AActor *Actor) { Initialize(); }
};
UCLASS()
class AStartedByDelegate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UStartedByDelegatePulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UStartedByDelegatePulse>(this);
    OnDestroyed.AddDynamic(Pulse.Get(), &UStartedByDelegatePulse::Start);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
