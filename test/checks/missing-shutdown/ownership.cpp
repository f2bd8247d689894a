// RUN: %check '*' %s
// Who owns the object, and which class must shut it down.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ADefaultSubobject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'ADefaultSubobject' has no 'EndPlay'{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  ADefaultSubobject() { Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse")); }
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse->Initialize();
  }
};

UCLASS()
class ADuplicate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'ADuplicate' has no 'EndPlay'
  // CHECK: :[[@LINE+5]]:12: note: it is initialized here
  UPROPERTY(EditAnywhere) TObjectPtr<UPulse> Archetype;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = DuplicateObject<UPulse>(Archetype, this);
    Pulse->Initialize();
  }
};

UCLASS()
class AEitherClass : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AEitherClass' has no 'EndPlay'
  // CHECK: :[[@LINE+5]]:12: note: it is initialized here
  UPROPERTY(EditAnywhere) TSubclassOf<UPulse> PulseClass;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = PulseClass ? NewObject<UPulse>(this, PulseClass) : NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class ALazyGetter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'ALazyGetter' has no 'EndPlay'
  // CHECK: :[[@LINE+13]]:5: note: 'Get' is called here
  // CHECK: :[[@LINE+6]]:14: note: it is initialized here

public:
  UPulse *Get() {
    if (!Pulse) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
    return Pulse;
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Get()->EnableTick();
  }
};

UCLASS()
class AStartedByTimer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AStartedByTimer' has no 'EndPlay'
  // CHECK: :[[@LINE+7]]:25: note: it is initialized here
  FTimerHandle Handle;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    GetWorldTimerManager().SetTimer(Handle, this, &AStartedByTimer::Start, 1.f);
  }
  void Start() { Pulse->Initialize(); }
};

UCLASS()
class AStartedByLambda : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AStartedByLambda' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:103: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    GetWorldTimerManager().SetTimerForNextTick(FTimerDelegate::CreateWeakLambda(this, [this] { Pulse->Initialize(); }));
  }
};

UCLASS()
class AHasGetter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AHasGetter' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }

public:
  UFUNCTION(BlueprintPure) UPulse *GetPulse() const { return Pulse; }
};

UCLASS()
class AVisibleToBlueprint : public AActor {
  GENERATED_BODY()
public:
  UPROPERTY(BlueprintReadOnly) TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:51: warning: 'Pulse' is never shut down, since 'AVisibleToBlueprint' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class ABorrows : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;

public:
  void SetPulse(UPulse *Object) {
    Pulse = Object;
    Pulse->Initialize();
  }
};

UCLASS()
class UHandsOverManager : public UWorldSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;

public:
  void Adopt(UPulse *Object) { Pulses.Add(Object); }
  void Deinitialize() override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
  }
};
UCLASS()
class AHandsOver : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    GetWorld()->GetSubsystem<UHandsOverManager>()->Adopt(Made);
  }
};

UCLASS()
class ULentManager : public UWorldSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;

public:
  UPulse *Make() {
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulses.Add(Made);
    return Made;
  }
  void Kill(UPulse *Object) {
    Object->Shutdown();
    Pulses.Remove(Object);
  }
};
UCLASS()
class ALent : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = GetWorld()->GetSubsystem<ULentManager>()->Make();
  }
  UFUNCTION(BlueprintCallable) void Use() { Pulse = nullptr; }
};

UCLASS()
class UObservedManager : public UWorldSubsystem {
  GENERATED_BODY()
private:
  TArray<TWeakObjectPtr<UPulse>> Pulses;

public:
  void Note(UPulse *Object) { Pulses.Add(Object); }
};
UCLASS()
class AObserved : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AObserved' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    GetWorld()->GetSubsystem<UObservedManager>()->Note(Pulse);
  }
};

UCLASS()
class AOwnsOrBorrows : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  bool bOwns = false;
  void BeginPlay() override {
    Super::BeginPlay();
    if (!Pulse) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
      bOwns = true;
    }
  }

public:
  void Lend(UPulse *Object) {
    if (!Pulse)
      Pulse = Object;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bOwns)
      Pulse->Shutdown();
    Pulse = nullptr;
    bOwns = false;
    Super::EndPlay(Reason);
  }
};

static bool MakeInto(UObject *Outer, TObjectPtr<UPulse> &Out) {
  Out = NewObject<UPulse>(Outer);
  Out->Initialize();
  return true;
}
UCLASS()
class AOutParameter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AOutParameter' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:5: note: 'MakeInto' is called here
  // CHECK: :[[@LINE-10]]:8: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    MakeInto(this, Pulse);
  }
};

UCLASS()
class AOverridesStopBase : public AActor {
  GENERATED_BODY()
protected:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  virtual void Stop() {
    if (Pulse)
      Pulse->Shutdown();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Stop();
    Super::EndPlay(Reason);
  }
};
UCLASS()
class AOverridesStop : public AOverridesStopBase {
// CHECK: :[[@LINE-1]]:7: warning: 'Pulse' is still initialized when 'EndPlay' returns
// CHECK: :[[@LINE-14]]:12: note: it is initialized here
// CHECK: :[[@LINE-9]]:8: note: the inherited teardown is here
  GENERATED_BODY()
private:
  void Stop() override {}
};

UCLASS(Abstract)
class ACompletesBaseBase : public AActor {
  GENERATED_BODY()
protected:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};
UCLASS()
class ACompletesBase : public ACompletesBaseBase {
  GENERATED_BODY()
private:
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANullsBeforeBaseBase : public AActor {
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
class ANullsBeforeBase : public ANullsBeforeBaseBase {
  GENERATED_BODY()
private:
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-14]]:12: note: it is initialized here
  // CHECK: :[[@LINE+1]]:11: note: it is let go here, still initialized
    Pulse = nullptr;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ASuppliesObjectBase : public AActor {
  GENERATED_BODY()
protected:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  virtual UPulse *Make() { return nullptr; }
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = Make();
    if (Pulse)
      Pulse->Initialize();
  }
};
UCLASS()
class ASuppliesObject : public ASuppliesObjectBase {
// CHECK: :[[@LINE-1]]:7: warning: 'Pulse' is never shut down, since 'ASuppliesObject' has no 'EndPlay'
// CHECK: :[[@LINE-6]]:14: note: it is initialized here
  GENERATED_BODY()
private:
  UPulse *Make() override { return NewObject<UPulse>(this); }
};

UCLASS()
class UStaticFactoryPulse : public UPulse {
  GENERATED_BODY()
public:
  static UStaticFactoryPulse *Create(UObject *Outer) {
    if (!Outer)
      return nullptr;
    UStaticFactoryPulse *Made = NewObject<UStaticFactoryPulse>(Outer);
    Made->Initialize();
    return Made;
  }
};
UCLASS()
class AStaticFactory : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UStaticFactoryPulse> Pulse;
  // CHECK: :[[@LINE-1]]:47: warning: 'Pulse' is never shut down, since 'AStaticFactory' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:34: note: 'Create' is called here
  // CHECK: :[[@LINE-11]]:11: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = UStaticFactoryPulse::Create(this);
  }
};

UCLASS()
class UStopsComponentPart : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }

public:
  void Stop() {
    if (Pulse)
      Pulse->Shutdown();
  }
};
UCLASS()
class AStopsComponent : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UStopsComponentPart> Part;
  AStopsComponent() { Part = CreateDefaultSubobject<UStopsComponentPart>(TEXT("Part")); }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Part->Stop();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class USelfStoppingPulse : public UPulse {
  GENERATED_BODY()
private:
  void ReceiveInitialize_Implementation() override {
    GetTypedOuter<AActor>()->OnEndPlay.AddDynamic(this, &USelfStoppingPulse::OnOwnerEnded);
  }
  UFUNCTION() void OnOwnerEnded(AActor *Actor, EEndPlayReason::Type Reason) { Shutdown(); }
};
UCLASS()
class ASelfStopping : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<USelfStoppingPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<USelfStoppingPulse>(this);
    Pulse->Initialize();
  }
};
