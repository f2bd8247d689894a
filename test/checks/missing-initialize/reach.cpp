// RUN: %check '*' %s
// Blueprint, unseen code or a getter's caller may initialize what it can reach.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AOutOfReach : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:13: warning: 'Pulse' is created, but nothing calls its 'Initialize'{{.*}}[lifecycle-missing-initialize]
    // CHECK: :[[@LINE-5]]:34: note: it is held here, out of Blueprint's reach
    Pulse->EnableTick();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AReadOnlyProperty : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(BlueprintReadOnly, meta=(AllowPrivateAccess="true")) TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
};

USTRUCT(BlueprintType)
struct FScriptedSlot {
  GENERATED_BODY()
  UPROPERTY(BlueprintReadOnly) TObjectPtr<UPulse> Pulse;
};
UCLASS()
class AScripted : public AActor {
  GENERATED_BODY()
public:
  UPROPERTY(BlueprintReadOnly) FScriptedSlot Slot;
  void BeginPlay() override {
    Super::BeginPlay();
    Slot.Pulse = NewObject<UPulse>(this);
  }
};

UCLASS()
class ABlueprintGetter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
  UFUNCTION(BlueprintPure) UPulse *Get() const { return Pulse; }
};

UCLASS()
class ABlueprintOutParameter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
  UFUNCTION(BlueprintCallable) void Get(UPulse *&Out) const { Out = Pulse; }
};

UCLASS()
class ABlueprintArrayGetter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulses.Add(NewObject<UPulse>(this));
  }
  UFUNCTION(BlueprintPure) TArray<UPulse *> Get() const { return Pulses; }
};

UCLASS()
class AGivenToEvent : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION(BlueprintImplementableEvent) void OnMade(UPulse *Object);
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    OnMade(Pulse);
  }
};

UCLASS()
class APublicGetter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }

public:
  UPulse *Get() const { return Pulse; }
};

UCLASS()
class ACalled : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }

public:
  UPulse *Get() const { return Pulse; }
};
void Start(ACalled *Source) { Source->Get()->Initialize(); }

UCLASS()
class AUnseenMethod : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Elsewhere();
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
};
