// RUN: %check '*' %s
// What a lambda captures and uses decides whether it can dangle.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class ARaw : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown{{.*}}[lifecycle-dangling-callback]
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
  }
};

// IsValid reads the freed object too.
UCLASS()
class ATested : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE+3]]:23: note: the pointer is used here
        Timer,
        [this] {
          if (IsValid(this))
            ++Count;
        },
        1.f, true);
  }
};

UCLASS()
class AImplicit : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [&] { Destroy(); }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:50: note: the pointer is used here
  }
};

UCLASS()
class AAliased : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    auto Self = this;
    GetWorldTimerManager().SetTimer(Timer, [Self] { ++Self->Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
  }
};

UCLASS()
class ADetached : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [&] { UE_LOG(LogTemp, Log, TEXT("x")); }, 1.f, true);
  }
};

UCLASS()
class AUnused : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { UE_LOG(LogTemp, Log, TEXT("x")); }, 1.f, true);
  }
};

UCLASS()
class ACopying : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [Copy = this->Count] { UE_LOG(LogTemp, Log, TEXT("%d"), Copy); }, 1.f, true);
  }
};

UCLASS()
class AWeak : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(
        Timer,
        [Weak = TWeakObjectPtr<AWeak>(this)] {
          if (Weak.IsValid())
            ++Weak->Count;
        },
        1.f, true);
  }
};

UCLASS()
class AGuarded : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    TWeakObjectPtr<AGuarded> Weak(this);
    GetWorldTimerManager().SetTimer(
        Timer,
        [this, Weak] {
          if (Weak.IsValid())
            ++Count;
        },
        1.f, true);
  }
};

UCLASS()
class AWeaklyBound : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, FTimerDelegate::CreateWeakLambda(this, [this] { ++Count; }), 1.f, true);
  }
};

UCLASS()
class AMethod : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void Fire() {}
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, this, &AMethod::Fire, 1.f, true);
  }
};

UCLASS()
class AMarker : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  UFUNCTION() void Mark(AActor *Target) {
    GetWorldTimerManager().SetTimer(Timer, [Target] { Target->Destroy(); }, 1.f, false);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'Target'
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
  }
};

// The binding vouches only for its own object.
UCLASS()
class AHalfWeak : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  UFUNCTION() void Mark(AActor *Target) {
    GetWorldTimerManager().SetTimer(Timer,
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'Target'
    // CHECK: :[[@LINE+3]]:84: note: the pointer is used here
                                    FTimerDelegate::CreateWeakLambda(this,
                                                                     [Target] {
                                                                       if (IsValid(Target))
                                                                         Target->Destroy();
                                                                     }),
                                    1.f, false);
  }
};

UCLASS()
class AOwnComponent : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    USceneComponent *Root = GetRootComponent();
    GetWorldTimerManager().SetTimerForNextTick(FTimerDelegate::CreateWeakLambda(this, [Root] { Root->Deactivate(); }));
  }
};

UCLASS()
class ABoundToTarget : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  UFUNCTION() void Mark(AActor *Target) {
    GetWorldTimerManager().SetTimer(Timer, FTimerDelegate::CreateWeakLambda(Target, [Target] { Target->Destroy(); }),
                                    1.f, false);
  }
};

UCLASS()
class AWeakMarker : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  UFUNCTION() void Mark(AActor *Target) {
    GetWorldTimerManager().SetTimer(
        Timer,
        [Weak = TWeakObjectPtr<AActor>(Target)] {
          if (Weak.IsValid())
            Weak->Destroy();
        },
        1.f, false);
  }
};
