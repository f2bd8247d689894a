// RUN: %check '*' %s
// Each setup of an actor or component has its teardown.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ARules : public AGameModeBase {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'ARules' has no 'EndPlay'{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class AMatch : public AGameStateBase {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AMatch' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class AStartsEarly : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void PostInitializeComponents() override {
    Super::PostInitializeComponents();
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
class AStartsOnPossess : public APlayerController {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AStartsOnPossess' has no 'EndPlay'
  // CHECK: :[[@LINE+5]]:14: note: it is initialized here
  void OnPossess(APawn *Possessed) override {
    Super::OnPossess(Possessed);
    if (!Pulse) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
};

UCLASS()
class URegisters : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'URegisters' has no 'OnUnregister'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void OnRegister() override {
    Super::OnRegister();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UUnregisters : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void OnRegister() override {
    Super::OnRegister();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void OnUnregister() override {
    if (Pulse)
      Pulse->Shutdown();
    Super::OnUnregister();
  }
};

UCLASS()
class UStopsOnUnregister : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void OnUnregister() override {
    if (Pulse)
      Pulse->Shutdown();
    Super::OnUnregister();
  }
};

UCLASS()
class UInitializes : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'UInitializes' has no 'UninitializeComponent'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void InitializeComponent() override {
    Super::InitializeComponent();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UUninitializes : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void InitializeComponent() override {
    Super::InitializeComponent();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void UninitializeComponent() override {
    if (Pulse)
      Pulse->Shutdown();
    Super::UninitializeComponent();
  }
};

UCLASS()
class UStopsInEndPlay : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void InitializeComponent() override {
    Super::InitializeComponent();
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
class UStopsWhenDestroyed : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void OnComponentCreated() override {
    Super::OnComponentCreated();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void OnComponentDestroyed(bool bHierarchy) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::OnComponentDestroyed(bHierarchy);
  }
};
