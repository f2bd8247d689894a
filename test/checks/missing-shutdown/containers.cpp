// RUN: %check '*' %s
// Maps, sets and C arrays, and the ways to fill a container.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AMapValues : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(1, Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey) {
      Each.Value->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStructuredBinding : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(1, Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &[Key, Each] : PulsesByKey)
      Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AMapIterator : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(1, Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto It = PulsesByKey.CreateIterator(); It; ++It) {
      It.Value()->Shutdown();
      It.RemoveCurrent();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AValueArray : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(1, Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    TArray<TObjectPtr<UPulse>> Values;
    PulsesByKey.GenerateValueArray(Values);
    for (UPulse *Each : Values)
      Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AMapOnlyEmptied : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(1, Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'PulsesByKey' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE-5]]:11: note: it is initialized here
  // CHECK: :[[@LINE+1]]:17: note: it is let go here, still initialized
    PulsesByKey.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AKeysLeft : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<TObjectPtr<UPulse>, float> Weights;
  // CHECK: :[[@LINE-1]]:47: warning: 'Weights' is never shut down, since 'AKeysLeft' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:11: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Weights.Add(Made, 1.f);
  }
};

UCLASS()
class AKeysStopped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<TObjectPtr<UPulse>, float> Weights;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Weights.Add(Made, 1.f);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : Weights)
      Each.Key->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ASetLeft : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TSet<TObjectPtr<UPulse>> Pulses;
  // CHECK: :[[@LINE-1]]:40: warning: 'Pulses' is never shut down, since 'ASetLeft' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:11: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulses.Add(Made);
  }
};

UCLASS()
class ASetStopped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TSet<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulses.Add(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses.Array())
      Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AFixedArrayLeft : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulses[2];
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulses' is never shut down, since 'AFixedArrayLeft' has no 'EndPlay'
  // CHECK: :[[@LINE+5]]:18: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 2; ++I) {
      Pulses[I] = NewObject<UPulse>(this);
      Pulses[I]->Initialize();
    }
  }
};

UCLASS()
class AFixedArrayStopped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulses[2];
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 2; ++I) {
      Pulses[I] = NewObject<UPulse>(this);
      Pulses[I]->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (int32 I = 0; I < 2; ++I)
      Pulses[I]->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AFilledByReference : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulses.SetNum(3);
    for (auto &Each : Pulses) {
      Each = NewObject<UPulse>(this);
      Each->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInitializedInSecondLoop : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  // CHECK: :[[@LINE-1]]:42: warning: 'Pulses' is never shut down, since 'AInitializedInSecondLoop' has no 'EndPlay'
  // CHECK: :[[@LINE+6]]:13: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I)
      Pulses.Add(NewObject<UPulse>(this));
    for (UPulse *Each : Pulses)
      Each->Initialize();
  }
};

UCLASS()
class AInitializedAsLast : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  // CHECK: :[[@LINE-1]]:42: warning: 'Pulses' is never shut down, since 'AInitializedAsLast' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:20: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulses.Add(NewObject<UPulse>(this));
    Pulses.Last()->Initialize();
  }
};

UCLASS()
class AInitializedAsAdded : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  // CHECK: :[[@LINE-1]]:42: warning: 'Pulses' is never shut down, since 'AInitializedAsAdded' has no 'EndPlay'
  // CHECK: :[[@LINE+3]]:49: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulses.Add_GetRef(NewObject<UPulse>(this))->Initialize();
  }
};

UCLASS()
class AInitializedByIndex : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  // CHECK: :[[@LINE-1]]:42: warning: 'Pulses' is never shut down, since 'AInitializedByIndex' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:16: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    const int32 I = Pulses.Add(NewObject<UPulse>(this));
    Pulses[I]->Initialize();
  }
};

UCLASS()
class ALoopsOverMembers : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UPulse> Spare;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Spare = NewObject<UPulse>(this);
    Spare->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : {Pulse.Get(), Spare.Get()}) {
      if (Each)
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};
