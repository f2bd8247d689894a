// RUN: %check '*' %s
// The only holder is nulled, reset or overwritten.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ANulls : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }

public:
  void Clear() { Pulse = nullptr; }
  // CHECK: :[[@LINE-1]]:18: warning: 'Pulse' lets go of an object that is still initialized{{.*}}[lifecycle-dropped-without-shutdown]
  // CHECK: :[[@LINE-11]]:12: note: it is initialized here
};

UCLASS()
class AResetsStrongPointer : public AActor {
  GENERATED_BODY()
private:
  TStrongObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse.Reset(NewObject<UPulse>(this));
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use() { Pulse.Reset(); }
  // CHECK: :[[@LINE-1]]:45: warning: 'Pulse' lets go of an object that is still initialized
  // CHECK: :[[@LINE-9]]:12: note: it is initialized here
};

UCLASS()
class AStopsOnOnePath : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(bool bGently) {
    if (bGently)
      Pulse->Shutdown();
    Pulse = nullptr;
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE-12]]:12: note: it is initialized here
    // CHECK: :[[@LINE-5]]:9: note: when 'bGently' is false
  }
};

UCLASS()
class AReplaces : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }

public:
  UFUNCTION(BlueprintCallable) void Set(UPulse *Object) { Pulse = Object; }
  // CHECK: :[[@LINE-1]]:59: warning: 'Pulse' lets go of an object that is still initialized
  // CHECK: :[[@LINE-11]]:12: note: it is initialized here
};

UCLASS()
class AStopsThenReplaces : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }

public:
  UFUNCTION(BlueprintCallable) void Set(UPulse *Object) {
    if (Pulse && Pulse != Object)
      Pulse->Shutdown();
    Pulse = Object;
  }
};

UCLASS()
class AAliasOnlyPaused : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use() {
    UPulse *Old = Pulse;
    Pulse = nullptr;
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE-11]]:12: note: it is initialized here
    Old->DisableTick();
  }
};

UCLASS()
class AAliasStopped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use() {
    UPulse *Old = Pulse;
    Pulse = nullptr;
    if (Old)
      Old->Shutdown();
  }
};

UCLASS()
class ANullsFinished : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    if (Pulse && !Pulse->IsInitialized())
      Pulse = nullptr;
  }
};

UCLASS()
class ANullsInvalid : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    if (!IsValid(Pulse))
      Pulse = nullptr;
  }
};

UCLASS()
class ANullsFailed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    if (!Pulse->IsInitialized())
      Pulse = nullptr;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

DECLARE_MULTICAST_DELEGATE(FNullsWhenToldEvent);
UCLASS()
class UNullsWhenToldPulse : public UPulse {
  GENERATED_BODY()
public:
  FNullsWhenToldEvent OnDone;
  void ReceiveShutdown_Implementation() override { OnDone.Broadcast(); }
};
UCLASS()
class ANullsWhenTold : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNullsWhenToldPulse> Pulse;
  void Forget() { Pulse = nullptr; }
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UNullsWhenToldPulse>(this);
    Pulse->OnDone.AddUObject(this, &ANullsWhenTold::Forget);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FResetsStructSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class AResetsStruct : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() FResetsStructSlot Slot;
  void BeginPlay() override {
    Super::BeginPlay();
    Slot.Pulse = NewObject<UPulse>(this);
    Slot.Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Slot.Pulse)
      Slot.Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use() { Slot = FResetsStructSlot(); }
  // CHECK: :[[@LINE-1]]:45: warning: 'Slot.Pulse' lets go of an object that is still initialized
  // CHECK: :[[@LINE-9]]:17: note: it is initialized here
};

UCLASS()
class ASwaps : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UPulse> Spare;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  UFUNCTION(BlueprintCallable) void Use() { Swap(Pulse, Spare); }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    if (Spare)
      Spare->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AMovesToArray : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  UFUNCTION(BlueprintCallable) void Use() {
    Pulses.Add(Pulse);
    Pulse = nullptr;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    for (UPulse *Each : Pulses)
      if (Each)
        Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AKeepsPrevious : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UPulse> Previous;
  UFUNCTION(BlueprintCallable) void Use() {
    if (Previous)
      Previous->Shutdown();
    Previous = Pulse;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    if (Previous)
      Previous->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADropsPrevious : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UPulse> Previous;
  UFUNCTION(BlueprintCallable) void Use() {
    Previous = Pulse;
    // CHECK: :[[@LINE-1]]:5: warning: 'Previous' lets go of an object that is still initialized
    // CHECK: :[[@LINE+2]]:12: note: an earlier pass initialized it here
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    if (Previous)
      Previous->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADestroysItselfFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  UFUNCTION() void Die() {
    Destroy();
    Pulse = nullptr;
  }
};

UCLASS()
class AReleases : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }

public:
  UPulse *Release() {
    UPulse *Old = Pulse;
    Pulse = nullptr;
    return Old;
  }
};

UCLASS()
class ANullsSecondHolder : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION(BlueprintCallable) void Use() {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Pulses.Add(Pulse);
  }
  UFUNCTION() void Deselect() { Pulse = nullptr; }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};
