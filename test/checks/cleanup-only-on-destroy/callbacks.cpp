// RUN: %check '*' %s
// Timers and bindings that only an explicit destruction takes back.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNews : public UGameInstanceSubsystem {
  GENERATED_BODY()
public:
  FSimpleMulticastDelegate OnNews;
};

UCLASS()
class ATimed : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void Start() {
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void Stop() { GetWorldTimerManager().ClearTimer(Timer); }
  // CHECK: :[[@LINE-1]]:40: warning: this timer is cleared only when the actor is destroyed{{.*}}[lifecycle-cleanup-only-on-destroy]
  // CHECK: :[[@LINE-4]]:28: note: 'BeginPlay' sets it up here
  void BeginPlay() override {
    Super::BeginPlay();
    Start();
  }
  void Destroyed() override {
    Stop();
    Super::Destroyed();
  }
};

UCLASS()
class AThorough : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void Destroyed() override {
    GetWorldTimerManager().ClearTimer(Timer);
    Super::Destroyed();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetWorldTimerManager().ClearTimer(Timer);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATwoTimers : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer, Other;
  void Fire() {}
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, this, &ATwoTimers::Fire, 1.f, true);
    GetWorldTimerManager().SetTimer(Other, this, &ATwoTimers::Fire, 2.f, true);
  }
  void Destroyed() override {
    GetWorldTimerManager().ClearAllTimersForObject(this);
    // CHECK: :[[@LINE-1]]:28: warning: this timer is cleared only when the actor is destroyed
    // CHECK: :[[@LINE-6]]:28: note: 'BeginPlay' sets it up here
    Super::Destroyed();
  }
};

UCLASS()
class AHeirBase : public AActor {
  GENERATED_BODY()
protected:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
};
UCLASS()
class AHeir : public AHeirBase {
  GENERATED_BODY()
private:
  void Destroyed() override {
    GetWorldTimerManager().ClearTimer(Timer);
    // CHECK: :[[@LINE-1]]:28: warning: this timer is cleared only when the actor is destroyed
    // CHECK: :[[@LINE-10]]:28: note: 'BeginPlay' sets it up here
    Super::Destroyed();
  }
};

UCLASS()
class UPart : public UActorComponent {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorld()->GetTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    GetOwner()->OnDestroyed.AddDynamic(this, &UPart::Gone);
  }
  UFUNCTION() void Gone(AActor *Other) { GetWorld()->GetTimerManager().ClearTimer(Timer); }
  // CHECK: :[[@LINE-1]]:72: warning: this timer is cleared only when the actor is destroyed
  // CHECK: :[[@LINE-5]]:35: note: 'BeginPlay' sets it up here
};

UCLASS()
class AListening : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    OnEndPlay.AddDynamic(this, &AListening::Gone);
  }
  UFUNCTION() void Gone(AActor *Other, EEndPlayReason::Type Reason) { GetWorldTimerManager().ClearTimer(Timer); }
};

UCLASS()
class AWatcher : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  void Fire() {}
  UPROPERTY(EditAnywhere) TObjectPtr<AActor> Other;
  UFUNCTION() void Gone(AActor *Object) { GetWorldTimerManager().ClearTimer(Timer); }
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, this, &AWatcher::Fire, 1.f, true);
    Other->OnDestroyed.AddDynamic(this, &AWatcher::Gone);
  }
};

UCLASS()
class ABound : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
  }
  void Destroyed() override {
    FCoreDelegates::OnEndFrame.Remove(Handle);
    // CHECK: :[[@LINE-1]]:32: warning: this binding is removed only when the actor is destroyed
    // CHECK: :[[@LINE-5]]:41: note: 'BeginPlay' sets it up here
    Super::Destroyed();
  }
};

UCLASS()
class AReader : public AActor {
  GENERATED_BODY()
private:
  void Fire() {}
  void BeginPlay() override {
    Super::BeginPlay();
    GetGameInstance()->GetSubsystem<UNews>()->OnNews.AddUObject(this, &AReader::Fire);
  }
  void Destroyed() override {
    GetGameInstance()->GetSubsystem<UNews>()->OnNews.RemoveAll(this);
    // CHECK: :[[@LINE-1]]:54: warning: this binding is removed only when the actor is destroyed
    // CHECK: :[[@LINE-5]]:54: note: 'BeginPlay' sets it up here
    Super::Destroyed();
  }
};
