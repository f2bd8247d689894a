// RUN: %check '*' %s
// Elements that leave an array.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AEmpties : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use() { Pulses.Empty(); }
  // CHECK: :[[@LINE-1]]:45: warning: 'Pulses' lets go of an object that is still initialized{{.*}}[lifecycle-dropped-without-shutdown]
  // CHECK: :[[@LINE-13]]:13: note: it is initialized here
};

UCLASS()
class ATruncates : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use() { Pulses.SetNum(0); }
  // CHECK: :[[@LINE-1]]:45: warning: 'Pulses' lets go of an object that is still initialized
  // CHECK: :[[@LINE-13]]:13: note: it is initialized here
};

UCLASS()
class APops : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use() { Pulses.Pop(); }
  // CHECK: :[[@LINE-1]]:45: warning: 'Pulses' lets go of an object that is still initialized
  // CHECK: :[[@LINE-13]]:13: note: it is initialized here
};

UCLASS()
class ANullsElement : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Index) { Pulses[Index] = nullptr; }
  // CHECK: :[[@LINE-1]]:56: warning: 'Pulses' lets go of an object that is still initialized
  // CHECK: :[[@LINE-13]]:13: note: it is initialized here
};

UCLASS()
class ARemovesAt : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Index) {
    if (Pulses.IsValidIndex(Index))
      Pulses.RemoveAt(Index);
      // CHECK: :[[@LINE-1]]:7: warning: 'Pulses' lets go of an object that is still initialized
      // CHECK: :[[@LINE-15]]:13: note: it is initialized here
  }
};

UCLASS()
class AStopsThenRemovesAt : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Index) {
    Pulses[Index]->Shutdown();
    Pulses.RemoveAtSwap(Index);
  }
};

UCLASS()
class ARemovesGiven : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Remove(UPulse *Object) { Pulses.Remove(Object); }
  // CHECK: :[[@LINE-1]]:62: warning: 'Pulses' lets go of an object that is still initialized
  // CHECK: :[[@LINE-13]]:13: note: it is initialized here
};

UCLASS()
class ARemovesThenStopsGiven : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Remove(UPulse *Object) {
    if (Pulses.Remove(Object) > 0)
      Object->Shutdown();
  }
};

UCLASS()
class AFindsStopsAndRemoves : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Remove(UPulse *Object) {
    const int32 I = Pulses.Find(Object);
    if (I != INDEX_NONE) {
      Object->Shutdown();
      Pulses.RemoveAt(I);
    }
  }
};

UCLASS()
class ASweepsPaused : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Pulses.RemoveAll([](const TObjectPtr<UPulse> &Each) { return !Each->IsTickEnabled(); });
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulses' lets go of an object that is still initialized
    // CHECK: :[[@LINE-15]]:13: note: it is initialized here
    // CHECK: :[[@LINE-3]]:5: note: when this condition is true
  }
};

UCLASS()
class ASweepsFinished : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Pulses.RemoveAll([](const TObjectPtr<UPulse> &Each) { return !Each || !Each->IsInitialized(); });
  }
};

UCLASS()
class ASweepsNull : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Pulses.Remove(nullptr);
  }
};

UCLASS()
class AStopsThenSweeps : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    for (UPulse *Each : Pulses)
      if (!Each->IsTickEnabled())
        Each->Shutdown();
    Pulses.RemoveAll([](UPulse *Each) { return !Each->IsTickEnabled(); });
  }
};

UCLASS()
class ACollectsThenRemoves : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    TArray<UPulse *> Done;
    for (UPulse *Each : Pulses)
      if (!Each->IsTickEnabled())
        Done.Add(Each);
    for (UPulse *Each : Done) {
      Each->Shutdown();
      Pulses.Remove(Each);
    }
  }
};

USTRUCT()
struct FRemovesStructSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class ARemovesStruct : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<FRemovesStructSlot> Slots;
  void BeginPlay() override {
    Super::BeginPlay();
    FRemovesStructSlot Slot;
    Slot.Pulse = NewObject<UPulse>(this);
    Slot.Pulse->Initialize();
    Slots.Add(Slot);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Slot : Slots)
      Slot.Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Index) { Slots.RemoveAt(Index); }
  // CHECK: :[[@LINE-1]]:56: warning: 'Slots[].Pulse' lets go of an object that is still initialized
  // CHECK: :[[@LINE-10]]:17: note: it is initialized here
};

UCLASS()
class ASelectsElement : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  UPROPERTY() TObjectPtr<UPulse> Selected;
  UFUNCTION(BlueprintCallable) void Use(int32 Index) { Selected = Pulses[Index]; }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AMovesPending : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pending;
  UFUNCTION(BlueprintCallable) void Use() { Pending.Add(NewObject<UPulse>(this)); }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    for (UPulse *Each : Pending) {
      Each->Initialize();
      Pulses.Add(Each);
    }
    Pending.Reset();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class APool : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  UPROPERTY() TArray<TObjectPtr<UPulse>> Free;
  UFUNCTION() UPulse *Take() {
    UPulse *Made = Free.Num() ? Free.Pop().Get() : NewObject<UPulse>(this);
    Made->Initialize();
    Pulses.Add(Made);
    return Made;
  }
  UFUNCTION() void Give(UPulse *Object) {
    Object->Shutdown();
    Pulses.Remove(Object);
    Free.Add(Object);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AEvictsOldest : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  UFUNCTION(BlueprintCallable) void Use() {
    if (Pulses.Num() >= 4)
      Pulses.RemoveAt(0);
      // CHECK: :[[@LINE-1]]:7: warning: 'Pulses' lets go of an object that is still initialized
      // CHECK: :[[@LINE+3]]:11: note: an earlier pass initialized it here
      // CHECK: :[[@LINE-4]]:9: note: when 'Pulses.Num() >= 4' is true
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulses.Add(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsOldest : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  UFUNCTION(BlueprintCallable) void Use() {
    if (Pulses.Num() >= 4) {
      Pulses[0]->Shutdown();
      Pulses.RemoveAt(0);
    }
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulses.Add(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsLast : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  UFUNCTION(BlueprintCallable) void Use() {
    Pulses.Last()->Shutdown();
    Pulses.RemoveAt(Pulses.Num() - 1);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FRemovesByIdSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class ARemovesById : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<FRemovesByIdSlot> Slots;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Slots.Add({Made, 1});
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    if (FRemovesByIdSlot *Found = Slots.FindByPredicate([Key](const FRemovesByIdSlot &Slot) { return Slot.Id == Key; }))
      Found->Pulse->Shutdown();
    Slots.RemoveAll([Key](const FRemovesByIdSlot &Slot) { return Slot.Id == Key; });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Slot : Slots)
      Slot.Pulse->Shutdown();
    Slots.Empty();
    Super::EndPlay(Reason);
  }
};
