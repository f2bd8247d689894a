// RUN: %check '*' %s
// One call that runs more than once.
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
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is already initialized{{.*}}[lifecycle-double-initialize]
    // CHECK: :[[@LINE-4]]:8: note: an earlier pass through this code initialized it
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInTickGuarded : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    if (!Pulse->IsInitialized())
      Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInTickOnce : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  bool bRunning = false;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    if (!bRunning) {
      bRunning = true;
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
class AInLoop : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    for (int32 I = 0; I < 3; ++I)
      Pulse->Initialize();
      // CHECK: :[[@LINE-1]]:14: warning: 'Pulse' is already initialized
      // CHECK: :[[@LINE-6]]:8: note: an earlier pass through this code initialized it
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInLoopOnce : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  TArray<int32> Scores;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    for (int32 Score : Scores) {
      if (Score > 0) {
        Pulse->Initialize();
        break;
      }
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

// Blueprint may have shut it down first.
UCLASS()
class AOnceInFunction : public AActor {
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
  UFUNCTION(BlueprintCallable) void Use() { Pulse->Initialize(); }
};

UCLASS()
class ATwiceInFunction : public AActor {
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
    Pulse->Initialize();
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is already initialized
    // CHECK: :[[@LINE-3]]:12: note: it is first initialized here
  }
};

UCLASS()
class UInInitializeEvent : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveInitialize_Implementation() override { Initialize(); }
  // CHECK: :[[@LINE-1]]:54: warning: this object is already initialized
};

UCLASS()
class UInTickEvent : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveTick_Implementation(float DeltaTime) override { Initialize(); }
  // CHECK: :[[@LINE-1]]:63: warning: this object is already initialized
};

UCLASS()
class UInShutdownEvent : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveShutdown_Implementation() override { Initialize(); }
  // CHECK: :[[@LINE-1]]:52: warning: this object is already initialized
};

UCLASS()
class URestartsInTickEvent : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveTick_Implementation(float DeltaTime) override {
    Shutdown();
    Initialize();
  }
};
