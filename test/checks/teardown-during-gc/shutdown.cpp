// RUN: %check '*' %s --config 'Contracts: [{Class: UVoice, Initialize: [Open], Shutdown: [Close, Abort]}]'
// Shutdown of an object that fires Blueprint events, from the collector's hooks.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class UVoice : public UObject {
  GENERATED_BODY()
public:
  void Open();
  void Close();
  void Abort();
  void Mute();
  bool IsOpen() const;
};

UCLASS()
class AOnlyWhenCollected : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void BeginDestroy() override {
    if (Pulse)
      Pulse->Shutdown();
      // CHECK: :[[@LINE-1]]:14: warning: 'BeginDestroy' calls 'Shutdown' during garbage collection{{.*}}[lifecycle-teardown-during-gc]
    Super::BeginDestroy();
  }
};

UCLASS()
class AAsBackup : public AActor {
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
  void BeginDestroy() override {
    if (Pulse && Pulse->IsInitialized())
      Pulse->Shutdown();
      // CHECK: :[[@LINE-1]]:14: warning: 'BeginDestroy' calls 'Shutdown' during garbage collection
    Super::BeginDestroy();
  }
};

UCLASS()
class ASharedHelper : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Stop() {
    if (Pulse)
      Pulse->Shutdown();
    Pulse = nullptr;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Stop();
    Super::EndPlay(Reason);
  }
  void BeginDestroy() override {
    Stop();
    // CHECK: :[[@LINE-1]]:5: warning: 'BeginDestroy' calls 'Shutdown' during garbage collection
    // CHECK: :[[@LINE-10]]:14: note: 'Shutdown' is called here
    Super::BeginDestroy();
  }
};

UCLASS()
class AInFinishDestroy : public AActor {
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
  void FinishDestroy() override {
    if (Pulse)
      Pulse->Shutdown();
      // CHECK: :[[@LINE-1]]:14: warning: 'FinishDestroy' calls 'Shutdown' during garbage collection
    Super::FinishDestroy();
  }
};

UCLASS()
class AInDestructor : public AActor {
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
  ~AInDestructor() {
    if (Pulse)
      Pulse->Shutdown();
      // CHECK: :[[@LINE-1]]:14: warning: '~AInDestructor' calls 'Shutdown' during garbage collection
  }
};

UCLASS()
class UPlainObject : public UObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;

public:
  void Start() {
    if (!Pulse) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void BeginDestroy() override {
    if (Pulse)
      Pulse->Shutdown();
      // CHECK: :[[@LINE-1]]:14: warning: 'BeginDestroy' calls 'Shutdown' during garbage collection
    Super::BeginDestroy();
  }
};

UCLASS()
class AInLoop : public AActor {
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
  void BeginDestroy() override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
      // CHECK: :[[@LINE-1]]:13: warning: 'BeginDestroy' calls 'Shutdown' during garbage collection
    Pulses.Empty();
    Super::BeginDestroy();
  }
};

UCLASS()
class AOverridesBase : public AActor {
  GENERATED_BODY()
protected:
  virtual void Clean() {}
  void BeginDestroy() override {
    Clean();
    // CHECK: :[[@LINE-1]]:5: warning: 'BeginDestroy' calls 'Shutdown' during garbage collection
    // CHECK: :[[@LINE+21]]:14: note: 'Shutdown' is called here
    Super::BeginDestroy();
  }
};
UCLASS()
class AOverrides : public AOverridesBase {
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
  void Clean() override {
    if (Pulse)
      Pulse->Shutdown();
  }
};

// A base's destructor does not dispatch to the override.
UCLASS()
class ANotDispatchedBase : public AActor {
  GENERATED_BODY()
protected:
  virtual void Clean() {}
  ~ANotDispatchedBase() { Clean(); }
};
UCLASS()
class ANotDispatched : public ANotDispatchedBase {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Clean() override {
    if (Pulse)
      Pulse->Shutdown();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Clean();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AHelperToldNotTo : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Clean(bool bCollecting) {
    if (!bCollecting) {
      if (Pulse)
        Pulse->Shutdown();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Clean(false);
    Super::EndPlay(Reason);
  }
  void BeginDestroy() override {
    Clean(true);
    Super::BeginDestroy();
  }
};

UCLASS()
class AHelperTestsFlags : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Clean() {
    if (!HasAnyFlags(RF_BeginDestroyed) && !IsUnreachable()) {
      if (Pulse)
        Pulse->Shutdown();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Clean();
    Super::EndPlay(Reason);
  }
  void BeginDestroy() override {
    Clean();
    Super::BeginDestroy();
  }
};

UCLASS()
class AOtherContract : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  void BeginPlay() override {
    Super::BeginPlay();
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Voice->Close();
    Super::EndPlay(Reason);
  }
  void BeginDestroy() override {
    if (Voice)
      Voice->Close();
    Super::BeginDestroy();
  }
};

class FSameNameOnly {
  TStrongObjectPtr<UPulse> Pulse;

public:
  void BeginDestroy() { Pulse->Shutdown(); }
};

UCLASS()
class AOnlyPauses : public AActor {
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
  void BeginDestroy() override {
    if (Pulse)
      Pulse->DisableTick();
    GetWorldTimerManager().ClearAllTimersForObject(this);
    Super::BeginDestroy();
  }
};
