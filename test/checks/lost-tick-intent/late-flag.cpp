// RUN: %check '*' %s
// The flag is read when the object is created, and again by Shutdown.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AFactory : public AActor {
  GENERATED_BODY()
public:
  static UPulse *Make(UObject *Outer, bool bTicks) {
    auto *Made = NewObject<UPulse>(Outer);
    Made->bStartTickingOnInitialize = bTicks;
    // CHECK: :[[@LINE-1]]:11: warning: 'bStartTickingOnInitialize' was read when the object was created{{.*}}[lifecycle-lost-tick-intent]
    // CHECK: :[[@LINE-3]]:18: note: it is created here
    // CHECK: :[[@LINE+1]]:11: note: it is initialized here
    Made->Initialize();
    return Made;
  }
};

static void Tune(UPulse *Object) { Object->bStartTickingOnInitialize = false; }
// CHECK: :[[@LINE-1]]:44: warning: 'bStartTickingOnInitialize' was read when the object was created
// CHECK: :[[@LINE+9]]:13: note: it is created here
// CHECK: :[[@LINE+10]]:12: note: it is initialized here
UCLASS()
class AThroughHelper : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Tune(Pulse);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class USetterPulse : public UPulse {
  GENERATED_BODY()
public:
  void SetAuto(bool bTicks) { bStartTickingOnInitialize = bTicks; }
  // CHECK: :[[@LINE-1]]:31: warning: 'bStartTickingOnInitialize' was read when the object was created
  // CHECK: :[[@LINE+10]]:13: note: it is created here
  // CHECK: :[[@LINE+11]]:12: note: it is initialized here
};
UCLASS()
class ASetter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<USetterPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<USetterPulse>(this);
    Pulse->SetAuto(false);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInEarlierHook : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void PostInitializeComponents() override {
    Super::PostInitializeComponents();
    Pulse = NewObject<UPulse>(this);
    Pulse->bStartTickingOnInitialize = false;
    // CHECK: :[[@LINE-1]]:12: warning: 'bStartTickingOnInitialize' was read when the object was created
    // CHECK: :[[@LINE-3]]:13: note: it is created here
    // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInitializedLater : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->bStartTickingOnInitialize = false;
    // CHECK: :[[@LINE-1]]:12: warning: 'bStartTickingOnInitialize' was read when the object was created
    // CHECK: :[[@LINE-3]]:13: note: it is created here
    // CHECK: :[[@LINE+2]]:52: note: it is initialized here
  }
  UFUNCTION(BlueprintCallable) void Use() { Pulse->Initialize(); }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AAlsoDisables : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->bStartTickingOnInitialize = false;
    Pulse->DisableTick();
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ABeforeRestart : public AActor {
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
    Pulse->bStartTickingOnInitialize = false;
    Pulse->Shutdown();
    Pulse->Initialize();
  }
};

UCLASS()
class AAfterInitialize : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Pulse->bStartTickingOnInitialize = false;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOtherFlag : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->bTickWhenPaused = true;
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
