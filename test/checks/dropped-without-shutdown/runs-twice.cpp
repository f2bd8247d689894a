// RUN: %check '*' %s
// A function that creates into the holder, and can run again.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AInTick : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized{{.*}}[lifecycle-dropped-without-shutdown]
    // CHECK: :[[@LINE+1]]:12: note: an earlier pass initialized it here
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInLoop : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      Pulse = NewObject<UPulse>(this);
      // CHECK: :[[@LINE-1]]:7: warning: 'Pulse' lets go of an object that is still initialized
      // CHECK: :[[@LINE+1]]:14: note: an earlier pass initialized it here
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATwiceInARow : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE-3]]:12: note: it is initialized here
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInRemoteCall : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION(Server, Reliable) void Start();
  void Start_Implementation() {
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE+1]]:12: note: an earlier pass initialized it here
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnOverlap : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void NotifyActorBeginOverlap(AActor *Other) override {
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE+1]]:12: note: an earlier pass initialized it here
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnLoopingTimer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  FTimerHandle Handle;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Handle, this, &AOnLoopingTimer::Start, 1.f, true);
  }
  void Start() {
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE+1]]:12: note: an earlier pass initialized it here
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnSingleTimer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  FTimerHandle Handle;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Handle, this, &AOnSingleTimer::Start, 1.f, false);
  }
  void Start() {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACreatesAgainBase : public AActor {
  GENERATED_BODY()
protected:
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
};
UCLASS()
class ACreatesAgain : public ACreatesAgainBase {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE-3]]:12: note: 'BeginPlay' is called here
    // CHECK: :[[@LINE-17]]:12: note: it is initialized here
    Pulse->Initialize();
  }
};

UCLASS()
class AStartAndStopFunctions : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION() void Start() {
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE+1]]:12: note: an earlier pass initialized it here
    Pulse->Initialize();
  }
  UFUNCTION() void Stop() {
    if (Pulse)
      Pulse->Shutdown();
    Pulse = nullptr;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsInheritedFirstBase : public AActor {
  GENERATED_BODY()
protected:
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
};
UCLASS()
class AStopsInheritedFirst : public AStopsInheritedFirstBase {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse->Shutdown();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class ATestsValid : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION(BlueprintCallable) void Use() {
    if (IsValid(Pulse))
      return;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsInitialized : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION(BlueprintCallable) void Use() {
    if (Pulse && Pulse->IsInitialized())
      return;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Stop() {
    if (Pulse)
      Pulse->Shutdown();
    Pulse = nullptr;
  }
  UFUNCTION(BlueprintCallable) void Use() {
    Stop();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Stop();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AChecks : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION(BlueprintCallable) void Use() {
    check(!Pulse);
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AEnsures : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION(BlueprintCallable) void Use() {
    if (!ensure(Pulse == nullptr))
      return;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AKeepsFlag : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  bool bRunning = false;
  UFUNCTION(BlueprintCallable) void Use() {
    if (bRunning)
      return;
    bRunning = true;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AToggles : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  bool bRunning = false;
  UFUNCTION() void SetRunning(bool bEnabled) {
    if (bEnabled == bRunning)
      return;
    bRunning = bEnabled;
    if (bRunning) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    } else {
      Pulse->Shutdown();
      Pulse = nullptr;
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    SetRunning(false);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATogglesByPointer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION() void SetRunning(bool bEnabled) {
    if (bEnabled == (Pulse != nullptr))
      return;
    if (bEnabled) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    } else {
      Pulse->Shutdown();
      Pulse = nullptr;
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    SetRunning(false);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AChangesState : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION() void Enter(TSubclassOf<UPulse> Class) {
    if (Pulse)
      Pulse->Shutdown();
    Pulse = Class ? NewObject<UPulse>(this, Class) : nullptr;
    if (Pulse)
      Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Enter(nullptr);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class APossesses : public APlayerController {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void OnPossess(APawn *Possessed) override {
    Super::OnPossess(Possessed);
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void OnUnPossess() override {
    if (Pulse)
      Pulse->Shutdown();
    Pulse = nullptr;
    Super::OnUnPossess();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UService : public UWorldSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UFUNCTION(BlueprintCallable) void Start() {
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' lets go of an object that is still initialized
    // CHECK: :[[@LINE+1]]:12: note: an earlier pass initialized it here
    Pulse->Initialize();
  }
};

UCLASS()
class ACountsUsers : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Users = 0;
  UFUNCTION(BlueprintCallable) void Use() {
    if (Users++ == 0) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  UFUNCTION() void Release() {
    if (--Users == 0) {
      Pulse->Shutdown();
      Pulse = nullptr;
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
