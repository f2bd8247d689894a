// RUN: %check '*' %s
// The ways in which a constructor reaches Initialize.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AWithInitializer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  AWithInitializer(const FObjectInitializer &Initializer) : Super(Initializer) {
    Pulse = Initializer.CreateDefaultSubobject<UPulse>(this, TEXT("Pulse"));
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is initialized in the constructor of 'AWithInitializer'{{.*}}[lifecycle-initialize-in-constructor]
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

// An instance is still initialized before its properties are loaded.
UCLASS()
class ASkipsDefaultObject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  ASkipsDefaultObject() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    if (!HasAnyFlags(RF_ClassDefaultObject))
      Pulse->Initialize();
      // CHECK: :[[@LINE-1]]:14: warning: 'Pulse' is initialized in the constructor of 'ASkipsDefaultObject'
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADelegates : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  ADelegates() : ADelegates(1) {}
  ADelegates(int32) {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is initialized in the constructor of 'ADelegates'
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AMemberInitializer : public AActor {
  GENERATED_BODY()
private:
  UPulse *Make() {
    UPulse *Object = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Object->Initialize();
    return Object;
  }
  UPROPERTY() TObjectPtr<UPulse> Pulse = Make();
  // CHECK: :[[@LINE-1]]:42: warning: 'Object' is initialized in the constructor of 'AMemberInitializer'
  // CHECK: :[[@LINE-5]]:13: note: 'Initialize' is called here
  AMemberInitializer() {}
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AImplicitConstructor : public AActor {
  GENERATED_BODY()
private:
  UPulse *Make() {
    UPulse *Object = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Object->Initialize();
    return Object;
  }
  UPROPERTY() TObjectPtr<UPulse> Pulse = Make();
  // CHECK: :[[@LINE-1]]:42: warning: 'Object' is initialized in the constructor of 'AImplicitConstructor'
  // CHECK: :[[@LINE-5]]:13: note: 'Initialize' is called here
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
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  AInLoop() {
    Pulses.Add(CreateDefaultSubobject<UPulse>(TEXT("Pulse")));
    for (auto &Each : Pulses)
      Each->Initialize();
      // CHECK: :[[@LINE-1]]:13: warning: 'Each' is initialized in the constructor of 'AInLoop'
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
class AAtScopeExit : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  AAtScopeExit() {
    ON_SCOPE_EXIT { Pulse->Initialize(); };
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' is initialized in the constructor of 'AAtScopeExit'
    // CHECK: :[[@LINE-2]]:28: note: 'Initialize' is called here
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

template <class T> void Start(T *Object) { Object->Initialize(); }
UCLASS()
class AThroughTemplate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() UPulse *Pulse;
  AThroughTemplate() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Start(Pulse);
    // CHECK: :[[@LINE-1]]:5: warning: 'Object' is initialized in the constructor of 'AThroughTemplate'
    // CHECK: :[[@LINE-10]]:52: note: 'Initialize' is called here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UComponent : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UComponent() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Pulse.Get()->Initialize();
    // CHECK: :[[@LINE-1]]:18: warning: 'Pulse' is initialized in the constructor of 'UComponent'
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

// One mistake: the call in BeginPlay is the right one.
UCLASS()
class AAgainInBeginPlay : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  AAgainInBeginPlay() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is initialized in the constructor of 'AAgainInBeginPlay'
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
class AReplacedInBeginPlay : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  AReplacedInBeginPlay() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is initialized in the constructor of 'AReplacedInBeginPlay'
  }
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
class AHelperToldNotTo : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Setup(bool bStart) {
    if (bStart)
      Pulse->Initialize();
  }
  AHelperToldNotTo() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Setup(false);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Setup(true);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

// A base's constructor does not dispatch to the override.
UCLASS()
class AOverriderBase : public AActor {
  GENERATED_BODY()
protected:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  virtual void Setup() {}
  AOverriderBase() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Setup();
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Setup();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
UCLASS()
class AOverrider : public AOverriderBase {
  GENERATED_BODY()
private:
  void Setup() override { Pulse->Initialize(); }
};

UCLASS()
class ARunsLater : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  TFunction<void()> Later;
  ARunsLater() {
    Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse"));
    Later = [this] { Pulse->Initialize(); };
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Later();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
