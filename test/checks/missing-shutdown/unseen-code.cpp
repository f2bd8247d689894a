// RUN: %check '*' %s
// Unseen code is trusted with whatever it can reach, and with nothing else.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

void Retire(UPulse *);
UCLASS()
class APassesToUnseen : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Retire(Pulse);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACallsUnseenMethod : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void CleanUp();
  void EndPlay(const EEndPlayReason::Type Reason) override {
    CleanUp();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UCallsUnseenOnObjectPulse : public UPulse {
  GENERATED_BODY()
public:
  void Finish();
};
UCLASS()
class ACallsUnseenOnObject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UCallsUnseenOnObjectPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UCallsUnseenOnObjectPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Pulse->Finish();
    Super::EndPlay(Reason);
  }
};

// The base's method has no way to the derived class's member.
UCLASS()
class AOutOfReachBase : public AActor {
  GENERATED_BODY()
public:
  void CleanUpBase();
};
UCLASS()
class AOutOfReach : public AOutOfReachBase {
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
    CleanUpBase();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInReachBase : public AActor {
  GENERATED_BODY()
public:
  void CleanUpBase();
  virtual void Hook() {}
};
UCLASS()
class AInReach : public AInReachBase {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Hook() override {
    if (Pulse)
      Pulse->Shutdown();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    CleanUpBase();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnlyHarmlessCalls : public AActor {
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
    check(Pulse);
    UE_LOG(LogTemp, Log, TEXT("%s %s"), *GetNameSafe(Pulse), *Pulse->GetName());
    Pulse->SetTickInterval(1);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnlyEventsAndEngine : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  UFUNCTION(BlueprintImplementableEvent) void OnGone();
  UFUNCTION(Server, Reliable) void ServerBye();
  void ServerBye_Implementation() {}
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-7]]:12: note: it is initialized here
    OnGone();
    ServerBye();
    GetWorldTimerManager().ClearAllTimersForObject(this);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADisabledCode : public AActor {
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
#if 0
 if (Pulse) Pulse->Shutdown();
#endif
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANotInEditorBuild : public AActor {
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
#if !WITH_EDITOR
    if (Pulse)
      Pulse->Shutdown();
#endif
    Super::EndPlay(Reason);
  }
};
