// RUN: %check '*' %s
// A test before Shutdown is harmless when it fails only for an object that is not running.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AEnsures : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (ensure(Pulse))
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AEnsuresAndReturns : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (!ensureMsgf(IsValid(Pulse), TEXT("x"))) {
      Super::EndPlay(Reason);
      return;
    }
    Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsThroughLocal : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    const bool bRunning = Pulse != nullptr && Pulse->IsInitialized();
    if (bRunning)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATernary : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Pulse ? Pulse->Shutdown() : void();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsWorld : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (GetWorld())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOtherPathAsserts : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  UPROPERTY(EditAnywhere) bool bEnabled;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bEnabled)
      Pulse->Shutdown();
    else {
      checkNoEntry();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOtherPathIsFatal : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  UPROPERTY(EditAnywhere) bool bEnabled;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bEnabled)
      Pulse->Shutdown();
    else {
      UE_LOG(LogTemp, Fatal, TEXT("x"));
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsTicking : public AActor {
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
  // CHECK: :[[@LINE+1]]:18: note: when 'Pulse->IsTickEnabled()' is false
    if (Pulse && Pulse->IsTickEnabled())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInvertedTest : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-4]]:12: note: it is initialized here
    if (Pulse && !Pulse->IsInitialized())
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
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    bRunning = true;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bRunning) {
      Pulse->Shutdown();
      bRunning = false;
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANeverSetsFlag : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  bool bRunning = false;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-4]]:12: note: it is initialized here
    if (bRunning)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AClearsFlagAlone : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  bool bRunning = false;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    bRunning = true;
  }
  UFUNCTION(BlueprintCallable) void Use() { bRunning = false; }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:12: note: it is initialized here
  // CHECK: :[[@LINE+1]]:9: note: when 'bRunning' is false
    if (bRunning)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AClearsFlagWithShutdown : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  bool bRunning = false;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    bRunning = true;
  }
  UFUNCTION(BlueprintCallable) void Use() {
    Pulse->Shutdown();
    bRunning = false;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bRunning)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

enum class EPhase { Idle, Run };
UCLASS()
class AKeepsPhase : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  EPhase Phase = EPhase::Idle;
  UFUNCTION(BlueprintCallable) void Use() {
    if (Phase == EPhase::Run)
      return;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Phase = EPhase::Run;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Phase != EPhase::Idle)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AKeepsCount : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Running = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    ++Running;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Running > 0)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsReachable : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse && Pulse->IsValidLowLevel() && !Pulse->IsUnreachable())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsObjectWorld : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse && Pulse->GetWorld())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsOuter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse && Pulse->GetOuter() == this)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsBegunPlay : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (HasActorBegunPlay())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsOnDeath : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  bool bDead = false;
  UFUNCTION() void Die() {
    bDead = true;
    Pulse->Shutdown();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (!bDead)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsUnrelatedPointer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  UPROPERTY() TObjectPtr<AActor> Target;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (!Target) {
      Super::EndPlay(Reason);
      return;
      // CHECK: :[[@LINE-1]]:7: warning: 'Pulse' is still initialized when 'EndPlay' returns
      // CHECK: :[[@LINE-8]]:12: note: it is initialized here
      // CHECK: :[[@LINE-5]]:10: note: when 'Target' is false
    }
    Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
