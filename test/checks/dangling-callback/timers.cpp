// RUN: %check '*' %s
// A timer is cleared by its own handle, on every path through teardown.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class ACleared : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetWorldTimerManager().ClearTimer(Timer);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACareful : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (UWorld *World = GetWorld()) {
      World->GetTimerManager().ClearTimer(Timer);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AHelped : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void Stop(FTimerHandle &Handle) { GetWorldTimerManager().ClearTimer(Handle); }
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Stop(Timer);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AWrongHandle : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  FTimerHandle Other;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown{{.*}}[lifecycle-dangling-callback]
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetWorldTimerManager().ClearTimer(Other);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AForgetful : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Timer.Invalidate();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AByObject : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
    // CHECK: :[[@LINE+3]]:28: note: 'ClearAllTimersForObject' does not remove a plain lambda
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetWorldTimerManager().ClearAllTimersForObject(this);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOneReason : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
    // CHECK: :[[@LINE+4]]:30: note: this removal is skipped for reason 'RemovedFromWorld'
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Reason == EEndPlayReason::Destroyed) {
      GetWorldTimerManager().ClearTimer(Timer);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AEarlyReturn : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  bool bDone = false;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
    // CHECK: :[[@LINE+7]]:28: note: it is removed here, which teardown does not always reach
  }
  UFUNCTION(BlueprintCallable) void Use() { bDone = true; }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Super::EndPlay(Reason);
    if (bDone)
      return;
    GetWorldTimerManager().ClearTimer(Timer);
  }
};

UCLASS()
class AServerOnly : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
    // CHECK: :[[@LINE+4]]:30: note: it is removed here, which teardown does not always reach
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (HasAuthority()) {
      GetWorldTimerManager().ClearTimer(Timer);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AReentrant : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  bool bDone = false;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (!bDone) {
      bDone = true;
      GetWorldTimerManager().ClearTimer(Timer);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACancelling : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  bool bDone = false;
  UFUNCTION(BlueprintCallable) void Use() {
    GetWorldTimerManager().ClearTimer(Timer);
    bDone = true;
  }
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (!bDone) {
      GetWorldTimerManager().ClearTimer(Timer);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOverridingBase : public AActor {
  GENERATED_BODY()
protected:
  virtual void Stop() {}
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Stop();
    Super::EndPlay(Reason);
  }
};
UCLASS()
class AOverriding : public AOverridingBase {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void Stop() override { GetWorldTimerManager().ClearTimer(Timer); }
};

UCLASS()
class AFlagged : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  bool bRunning = false;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    bRunning = true;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bRunning) {
      GetWorldTimerManager().ClearTimer(Timer);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AServer : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    if (HasAuthority()) {
      GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (HasAuthority()) {
      GetWorldTimerManager().ClearTimer(Timer);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AClearedInPlay : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
    // CHECK: :[[@LINE+2]]:68: note: it is removed here, which teardown does not always reach
  }
  UFUNCTION(BlueprintCallable) void Use() { GetWorldTimerManager().ClearTimer(Timer); }
};

UCLASS()
class ALostHandle : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    FTimerHandle Once;
    GetWorldTimerManager().SetTimer(Once, [this] { ++Count; }, 1.f, false);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:54: note: the pointer is used here
  }
};

UCLASS()
class AMany : public AActor {
  GENERATED_BODY()
private:
  TArray<FTimerHandle> Timers;
  int32 Count = 0;
  UFUNCTION(BlueprintCallable) void Use() {
    FTimerHandle Added;
    GetWorldTimerManager().SetTimer(Added, [this] { ++Count; }, 1.f, false);
    Timers.Add(Added);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (FTimerHandle &Each : Timers)
      GetWorldTimerManager().ClearTimer(Each);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AHeirBase : public AActor {
  GENERATED_BODY()
protected:
  FTimerHandle Timer;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetWorldTimerManager().ClearTimer(Timer);
    Super::EndPlay(Reason);
  }
};
UCLASS()
class AHeir : public AHeirBase {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
};

UCLASS()
class ASiblingBase : public AActor {
  GENERATED_BODY()
protected:
  FTimerHandle Timer;
};
UCLASS()
class AOtherSibling : public ASiblingBase {
  GENERATED_BODY()
private:
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetWorldTimerManager().ClearTimer(Timer);
    Super::EndPlay(Reason);
  }
};
UCLASS()
class ASibling : public ASiblingBase {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
  }
};

UCLASS()
class UClock : public UUserWidget {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void NativeConstruct() override {
    Super::NativeConstruct();
    GetWorld()->GetTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:35: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:62: note: the pointer is used here
  }
};

UCLASS()
class UTidyClock : public UUserWidget {
  GENERATED_BODY()
private:
  FTimerHandle Timer;
  int32 Count = 0;
  void NativeConstruct() override {
    Super::NativeConstruct();
    GetWorld()->GetTimerManager().SetTimer(Timer, [this] { ++Count; }, 1.f, true);
  }
  void NativeDestruct() override {
    GetWorld()->GetTimerManager().ClearTimer(Timer);
    Super::NativeDestruct();
  }
};
