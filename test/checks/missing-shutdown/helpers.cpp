// RUN: %check '*' %s
// Shutdown through helpers, lambdas, macros, casts and the object's own methods.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

static void StopAndClear(TObjectPtr<UPulse> &Object) {
  if (Object) {
    Object->Shutdown();
    Object = nullptr;
  }
}
UCLASS()
class AByReference : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    StopAndClear(Pulse);
    Super::EndPlay(Reason);
  }
};

static void Clear(TObjectPtr<UPulse> &Object) { Object = nullptr; }
UCLASS()
class AOnlyCleared : public AActor {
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
  // CHECK: :[[@LINE+2]]:5: note: 'Clear' is called here
  // CHECK: :[[@LINE-15]]:56: note: it is let go here, still initialized
    Clear(Pulse);
    Super::EndPlay(Reason);
  }
};

template <class T> void StopAny(TObjectPtr<T> &Object) {
  if (IsValid(Object))
    Object->Shutdown();
  Object = nullptr;
}
UCLASS()
class ATemplate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    StopAny(Pulse);
    Super::EndPlay(Reason);
  }
};

template <class T> T *Make(UObject *Outer) {
  T *Object = NewObject<T>(Outer);
  Object->Initialize();
  return Object;
}
UCLASS()
class ATemplateFactory : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'ATemplateFactory' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:13: note: 'Make' is called here
  // CHECK: :[[@LINE-10]]:11: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = Make<UPulse>(this);
  }
};

UCLASS()
class AMemberTemplate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  // CHECK: :[[@LINE-1]]:42: warning: 'Pulses' is never shut down, since 'AMemberTemplate' has no 'EndPlay'
  // CHECK: :[[@LINE+10]]:5: note: 'Add' is called here
  // CHECK: :[[@LINE+4]]:13: note: it is initialized here
  template <class T> T *Add() {
    T *Object = NewObject<T>(this);
    Pulses.Add(Object);
    Object->Initialize();
    return Object;
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Add<UPulse>();
  }
};

UCLASS()
class AGenericLambda : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    auto Stop = [](auto &Object) {
      if (Object)
        Object->Shutdown();
      Object = nullptr;
    };
    Stop(Pulse);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALambdaNeverCalled : public AActor {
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
    auto Stop = [this] { Pulse->Shutdown(); };
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AScopeExit : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  bool bQuiet;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    ON_SCOPE_EXIT {
      if (Pulse)
        Pulse->Shutdown();
    };
    if (bQuiet) {
      Super::EndPlay(Reason);
      return;
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AScopeExitTooLate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  UPROPERTY(EditAnywhere) bool bQuiet;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bQuiet) {
      Super::EndPlay(Reason);
      return;
      // CHECK: :[[@LINE-1]]:7: warning: 'Pulse' is still initialized when 'EndPlay' returns
      // CHECK: :[[@LINE-8]]:12: note: it is initialized here
      // CHECK: :[[@LINE-5]]:9: note: when 'bQuiet' is true
    }
    ON_SCOPE_EXIT {
      if (Pulse)
        Pulse->Shutdown();
    };
    Super::EndPlay(Reason);
  }
};

#define SAFE_STOP(Object)                                                                                              \
  do {                                                                                                                 \
    if (Object) {                                                                                                      \
      Object->Shutdown();                                                                                              \
      Object = nullptr;                                                                                                \
    }                                                                                                                  \
  } while (0)
UCLASS()
class AMacro : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    SAFE_STOP(Pulse);
    Super::EndPlay(Reason);
  }
};

template <class... T> void StopAll(T &...Object) { (Object->Shutdown(), ...); }
UCLASS()
class AVariadic : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    StopAll(Pulse);
    Super::EndPlay(Reason);
  }
};

static void StopAt(TObjectPtr<UPulse> *Object) {
  (*Object)->Shutdown();
  *Object = nullptr;
}
UCLASS()
class AByAddress : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    StopAt(&Pulse);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AThroughWeakView : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  TWeakObjectPtr<UPulse> View;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    View = Pulse;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (View.IsValid())
      View->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AUndoList : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  TArray<TFunction<void()>> Undo;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Undo.Add([this] { Pulse->Shutdown(); });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Step : Undo)
      Step();
    Undo.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsTooLate : public AActor {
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
    GetWorldTimerManager().SetTimerForNextTick(FTimerDelegate::CreateWeakLambda(this, [this] { Pulse->Shutdown(); }));
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ARestarts : public AActor {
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
  // CHECK: :[[@LINE+2]]:12: note: it is initialized here
    Pulse->Shutdown();
    Pulse->Initialize();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACastsHolder : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UObject> Held;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Held = Made;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (auto *Object = Cast<UPulse>(Held))
      Object->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AHeldAsObject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UObject> Held;
  // CHECK: :[[@LINE-1]]:35: warning: 'Held' is never shut down, since 'AHeldAsObject' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:11: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Held = Made;
  }
};

class IStoppable {
public:
  virtual void Stop() = 0;
};
UCLASS()
class UInterfacePulse : public UPulse, public IStoppable {
  GENERATED_BODY()
public:
  void Stop() override { Shutdown(); }
};
UCLASS()
class AInterface : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UInterfacePulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UInterfacePulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (IStoppable *Stoppable = Cast<IStoppable>(Pulse))
      Stoppable->Stop();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UWrappedPulse : public UPulse {
  GENERATED_BODY()
public:
  void Start() { Initialize(); }
  void Finish() { DisableTick(); }
};
UCLASS()
class AWrapped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UWrappedPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UWrappedPulse>(this);
    Pulse->Start();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-4]]:12: note: 'Start' is called here
  // CHECK: :[[@LINE-16]]:18: note: it is initialized here
    Pulse->Finish();
    Super::EndPlay(Reason);
  }
};

// The subclass's Shutdown hides the contract's, and does not call it.
UCLASS()
class UHiddenPulse : public UPulse {
  GENERATED_BODY()
public:
  void Shutdown() { DisableTick(); }
};
UCLASS()
class AHidden : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UHiddenPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UHiddenPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-4]]:12: note: it is initialized here
    Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANativeEvent : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  UFUNCTION(BlueprintNativeEvent) void OnGone();
  void OnGone_Implementation() {
    if (Pulse)
      Pulse->Shutdown();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    OnGone();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AEndPlayDelegate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    OnEndPlay.AddDynamic(this, &AEndPlayDelegate::OnEnded);
  }
  UFUNCTION() void OnEnded(AActor *Actor, EEndPlayReason::Type Reason) {
    if (Pulse)
      Pulse->Shutdown();
  }
};

UCLASS()
class AMarksGarbage : public AActor {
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
  // CHECK: :[[@LINE+2]]:11: note: it is let go here, still initialized
    Pulse->MarkAsGarbage();
    Pulse = nullptr;
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsOnlyByTimer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'AStopsOnlyByTimer' has no 'EndPlay'
  // CHECK: :[[@LINE+5]]:12: note: it is initialized here
  FTimerHandle Handle;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    GetWorldTimerManager().SetTimer(Handle, this, &AStopsOnlyByTimer::Stop, 1.f);
  }
  void Stop() {
    if (Pulse)
      Pulse->Shutdown();
  }
};
