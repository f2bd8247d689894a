// RUN: %check '*' %s
// Objects held in structs.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

USTRUCT()
struct FEmptiedSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class AEmptied : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<FEmptiedSlot> Slots;
  void BeginPlay() override {
    Super::BeginPlay();
    FEmptiedSlot Slot;
    Slot.Pulse = NewObject<UPulse>(this);
    Slot.Pulse->Initialize();
    Slots.Add(Slot);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Slots[].Pulse' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE-5]]:17: note: it is initialized here
  // CHECK: :[[@LINE+1]]:11: note: it is let go here, still initialized
    Slots.Empty();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FStoppedSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class AStopped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<FStoppedSlot> Slots;
  void BeginPlay() override {
    Super::BeginPlay();
    FStoppedSlot &Slot = Slots.AddDefaulted_GetRef();
    Slot.Pulse = NewObject<UPulse>(this);
    Slot.Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (FStoppedSlot &Slot : Slots)
      Slot.Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FNeverStopsSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Start(UObject *Outer) {
    Pulse = NewObject<UPulse>(Outer);
    Pulse->Initialize();
  }
  void Stop() {
    if (Pulse)
      Pulse->Shutdown();
    Pulse = nullptr;
  }
};
UCLASS()
class ANeverStops : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() FNeverStopsSlot Slot;
  void BeginPlay() override {
    Super::BeginPlay();
    Slot.Start(this);
    // CHECK: :[[@LINE-1]]:10: warning: 'Slot.Pulse' is never shut down, since 'ANeverStops' has no 'EndPlay'
    // CHECK: :[[@LINE-17]]:12: note: it is initialized here
  }
};

USTRUCT()
struct FStopsByMethodSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Start(UObject *Outer) {
    Pulse = NewObject<UPulse>(Outer);
    Pulse->Initialize();
  }
  void Stop() {
    if (Pulse)
      Pulse->Shutdown();
    Pulse = nullptr;
  }
};
UCLASS()
class AStopsByMethod : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() FStopsByMethodSlot Slot;
  void BeginPlay() override {
    Super::BeginPlay();
    Slot.Start(this);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Slot.Stop();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FStopsOneOfTwoSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class AStopsOneOfTwo : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() FStopsOneOfTwoSlot Left;
  UPROPERTY() FStopsOneOfTwoSlot Right;
  void BeginPlay() override {
    Super::BeginPlay();
    Left.Pulse = NewObject<UPulse>(this);
    Left.Pulse->Initialize();
    Right.Pulse = NewObject<UPulse>(this);
    Right.Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Right.Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-4]]:18: note: it is initialized here
    Left.Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FGroupedSlot {
  GENERATED_BODY()
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
};
UCLASS()
class AGrouped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, FGroupedSlot> PulsesByKey;
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.FindOrAdd(Key).Pulses.Add(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'PulsesByKey[].Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-5]]:11: note: it is initialized here
  // CHECK: :[[@LINE+1]]:17: note: it is let go here, still initialized
    PulsesByKey.Empty();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FGroupsStoppedSlot {
  GENERATED_BODY()
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
};
UCLASS()
class AGroupsStopped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, FGroupsStoppedSlot> PulsesByKey;
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.FindOrAdd(Key).Pulses.Add(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Group : PulsesByKey)
      for (UPulse *Each : Group.Value.Pulses)
        Each->Shutdown();
    PulsesByKey.Empty();
    Super::EndPlay(Reason);
  }
};

struct FScopedHelper {
  TStrongObjectPtr<UPulse> Pulse;
  explicit FScopedHelper(UObject *Outer) : Pulse(NewObject<UPulse>(Outer)) { Pulse->Initialize(); }
  ~FScopedHelper() { Pulse->Shutdown(); }
};
UCLASS()
class AScoped : public AActor {
  GENERATED_BODY()
private:
  TUniquePtr<FScopedHelper> Helper;
  void BeginPlay() override {
    Super::BeginPlay();
    Helper = MakeUnique<FScopedHelper>(this);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Helper.Reset();
    Super::EndPlay(Reason);
  }
};
