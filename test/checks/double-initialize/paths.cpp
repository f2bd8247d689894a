// RUN: %check '*' %s --config 'Contracts: [{Class: UVoice, Initialize: [Open], Shutdown: [Close, Abort]}]'
// Two calls on one path, with no Shutdown between.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class UVoice : public UObject {
  GENERATED_BODY()
public:
  void Open();
  void Close();
  void Abort();
  void Mute();
  bool IsOpen() const;
};

UCLASS()
class ATwice : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is already initialized{{.*}}[lifecycle-double-initialize]
    // CHECK: :[[@LINE-3]]:12: note: it is first initialized here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AThroughAlias : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulse = Made;
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is already initialized
    // CHECK: :[[@LINE-4]]:11: note: it is first initialized here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

static UPulse *Make(UObject *Outer) {
  UPulse *Made = NewObject<UPulse>(Outer);
  Made->Initialize();
  return Made;
}
UCLASS()
class AAfterFactory : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = Make(this);
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is already initialized
    // CHECK: :[[@LINE-3]]:13: note: 'Make' is called here
    // CHECK: :[[@LINE-14]]:9: note: it is first initialized here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInTwoHooks : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void PostInitializeComponents() override {
    Super::PostInitializeComponents();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is already initialized
    // CHECK: :[[@LINE-6]]:12: note: it is first initialized here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class APausedBetween : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Pulse->DisableTick();
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is already initialized
    // CHECK: :[[@LINE-4]]:12: note: it is first initialized here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStoppedBetween : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Pulse->Shutdown();
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

void Recycle(UPulse *);
UCLASS()
class AUnseenBetween : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Recycle(Pulse);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ARetriesIfFailed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    if (!Pulse->IsInitialized())
      Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInvertedGuard : public AActor {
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
    if (Pulse->IsInitialized())
      Pulse->Initialize();
      // CHECK: :[[@LINE-1]]:14: warning: 'Pulse' is already initialized
      // CHECK: :[[@LINE-11]]:12: note: it is first initialized here
  }
};

UCLASS()
class AOnOnePath : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bEnabled;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    if (bEnabled)
      Pulse->Initialize();
    Pulse->Initialize();
    // CHECK: :[[@LINE-1]]:12: warning: 'Pulse' is already initialized
    // CHECK: :[[@LINE-3]]:14: note: it is first initialized here
    // CHECK: :[[@LINE-5]]:9: note: when 'bEnabled' is true
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnOppositePaths : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bEnabled;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    if (bEnabled)
      Pulse->Initialize();
    if (!bEnabled)
      Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AFallsThrough : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) int32 Mode;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    switch (Mode) {
    case 0:
      Pulse->Initialize();
    default:
      Pulse->Initialize();
      // CHECK: :[[@LINE-1]]:14: warning: 'Pulse' is already initialized
      // CHECK: :[[@LINE-4]]:14: note: it is first initialized here
      // CHECK: :[[@LINE-6]]:5: note: when this case is taken
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ABreaks : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Mode;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    switch (Mode) {
    case 0:
      Pulse->Initialize();
      break;
    default:
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

static void StartTwice(UPulse *Object) {
  Object->Initialize();
  Object->Initialize();
  // CHECK: :[[@LINE-1]]:11: warning: 'Object' is already initialized
  // CHECK: :[[@LINE-3]]:11: note: it is first initialized here
}

static void StartBoth(UPulse *First, UPulse *Second) {
  First->Initialize();
  Second->Initialize();
}

UCLASS()
class AEveryElementTwice : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
    for (UPulse *Each : Pulses)
      Each->Initialize();
      // CHECK: :[[@LINE-1]]:13: warning: 'Pulses' is already initialized
      // CHECK: :[[@LINE-6]]:13: note: it is first initialized here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AEachElementOnce : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulses.Add(NewObject<UPulse>(this));
    Pulses.Add(NewObject<UPulse>(this));
    Pulses[0]->Initialize();
    Pulses[1]->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AMayOpenTwice : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  void BeginPlay() override {
    Super::BeginPlay();
    Voice = NewObject<UVoice>(this);
    Voice->Open();
    Voice->Open();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Voice->Close();
    Super::EndPlay(Reason);
  }
};
