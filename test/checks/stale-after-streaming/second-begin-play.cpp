// RUN: %check '*' %s
// What EndPlay leaves behind for the next BeginPlay.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ALazy : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (!Pulse) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
      // CHECK: :[[@LINE-1]]:14: warning: 'Pulse' is initialized only when it is new{{.*}}[lifecycle-stale-after-streaming]
      // CHECK: :[[@LINE+5]]:14: note: it is shut down here, and kept
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AReturning : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (IsValid(Pulse))
      return;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is initialized only when it is new
    // CHECK: :[[@LINE+4]]:14: note: it is shut down here, and kept
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANulling : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (!Pulse) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Pulse = nullptr;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ARestarting : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (!Pulse)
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
class AEnded : public AActor {
  GENERATED_BODY()
private:
  bool bEnded = false;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bEnded)
    // CHECK: :[[@LINE-1]]:9: warning: 'bEnded' keeps the value that 'EndPlay' gave it
    // CHECK: :[[@LINE+5]]:5: note: it is set here, and nothing resets it
      return;
    ++Count;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    bEnded = true;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AAlive : public AActor {
  GENERATED_BODY()
private:
  bool bAlive = true;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bAlive) {
    // CHECK: :[[@LINE-1]]:9: warning: 'bAlive' keeps the value that 'EndPlay' gave it
    // CHECK: :[[@LINE+5]]:5: note: it is set here, and nothing resets it
      ++Count;
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    bAlive = false;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AResetting : public AActor {
  GENERATED_BODY()
private:
  bool bEnded = false;
  int32 Count = 0;
  void Start() {
    if (!bEnded)
      ++Count;
  }
  void BeginPlay() override {
    Super::BeginPlay();
    bEnded = false;
    Start();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    bEnded = true;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStarted : public AActor {
  GENERATED_BODY()
private:
  bool bStarted = false;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bStarted)
      return;
    bStarted = true;
    ++Count;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    bStarted = false;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADestructible : public AActor {
  GENERATED_BODY()
private:
  bool bEnded = false;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bEnded)
      return;
    ++Count;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Reason == EEndPlayReason::Destroyed)
      bEnded = true;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATicking : public AActor {
  GENERATED_BODY()
private:
  bool bEnded = false;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    ++Count;
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    if (bEnded)
      return;
    ++Count;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    bEnded = true;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AScripted : public AActor {
  GENERATED_BODY()
public:
  UPROPERTY(BlueprintReadWrite) bool bEnded = false;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bEnded)
      return;
    ++Count;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    bEnded = true;
    Super::EndPlay(Reason);
  }
};
