// RUN: %check '*' %s
// The ways in which a lambda gets to a timer.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class ACreated : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, FTimerDelegate::CreateLambda([this] { ++Count; }), 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown{{.*}}[lifecycle-dangling-callback]
    // CHECK: :[[@LINE-2]]:84: note: the pointer is used here
  }
};

UCLASS()
class ABound : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    FTimerDelegate Fire;
    Fire.BindLambda([this] { ++Count; });
    GetWorldTimerManager().SetTimer(Timer, Fire, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-3]]:32: note: the pointer is used here
  }
};

UCLASS()
class ANamed : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    auto Fire = [this] { ++Count; };
    GetWorldTimerManager().SetTimer(Timer, MoveTemp(Fire), 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-3]]:28: note: the pointer is used here
  }
};

UCLASS()
class ADeferring : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void Later(TFunction<void()> Work) { GetWorldTimerManager().SetTimer(Timer, MoveTemp(Work), 1.f, false); }
  void BeginPlay() override {
    Super::BeginPlay();
    Later([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:5: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-5]]:63: note: the callback is handed over here
    // CHECK: :[[@LINE-3]]:22: note: the pointer is used here
  }
};

UCLASS()
class AFactory : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  FTimerDelegate Make() {
    return FTimerDelegate::CreateLambda([this] { ++Count; });
  }
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, Make(), 1.f, false);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-6]]:52: note: the pointer is used here
  }
};

UCLASS()
class ANextTick : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimerForNextTick([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:59: note: the pointer is used here
  }
};

UCLASS()
class AClearedNextTick : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Timer = GetWorldTimerManager().SetTimerForNextTick([this] { ++Count; });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetWorldTimerManager().ClearTimer(Timer);
    Super::EndPlay(Reason);
  }
};

// A project's own SetTimer is something else.
struct FMine {
  void SetTimer(int32, TFunction<void()> Found) { Found(); }
};
UCLASS()
class AUnrelated : public AActor {
  GENERATED_BODY()
private:
  FMine Mine;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Mine.SetTimer(1, [this] { ++Count; });
  }
};
