// RUN: %check '*' %s
// An unreflected member of contract type is reported unless it is shown to be a second view.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class APublicDeclaration : public AActor {
  GENERATED_BODY()
public:
  UPulse *Pulse = nullptr;
  // PROJECT: :[[@LINE-1]]:11: warning: 'Pulse' is not a UPROPERTY{{.*}}[lifecycle-untracked-holder]
};

UCLASS()
class APrivateDeclaration : public AActor {
  GENERATED_BODY()
private:
  UPulse *Pulse = nullptr;
  // CHECK: :[[@LINE-1]]:11: warning: 'Pulse' is not a UPROPERTY
};

UCLASS()
class AWeakObserver : public AActor {
  GENERATED_BODY()
public:
  TWeakObjectPtr<UPulse> Pulse;
};

UCLASS()
class AClassOnly : public AActor {
  GENERATED_BODY()
public:
  TSubclassOf<UPulse> PulseClass;
};

UCLASS()
class UHeldViewer : public UObject {
  GENERATED_BODY()
private:
  UPulse *Watched;

public:
  void Set(UPulse *Object) { Watched = Object; }
};
UCLASS()
class AHeld : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UHeldViewer> Viewer;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Viewer = NewObject<UHeldViewer>(this);
    Viewer->Set(Pulse);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Viewer->Set(nullptr);
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

// Blueprint can pass anything.
UCLASS()
class UScriptedViewer : public UObject {
  GENERATED_BODY()
private:
  UPulse *Watched;
  // CHECK: :[[@LINE-1]]:11: warning: 'Watched' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:67: note: it is given an object that no UPROPERTY is seen to hold

public:
  UFUNCTION(BlueprintCallable) void Set(UPulse *Object) { Watched = Object; }
};
UCLASS()
class AScripted : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UScriptedViewer> Viewer;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Viewer->Set(Pulse);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AUncalledSetter : public AActor {
  GENERATED_BODY()
private:
  UPulse *Watched;
  // PROJECT: :[[@LINE-1]]:11: warning: 'Watched' is not a UPROPERTY
  // PROJECT: :[[@LINE+3]]:38: note: it is given an object that no UPROPERTY is seen to hold

public:
  void Set(UPulse *Object) { Watched = Object; }
};

// One of the two callers passes an object that nothing else holds.
UCLASS()
class UMixedViewer : public UObject {
  GENERATED_BODY()
private:
  UPulse *Watched;
  // CHECK: :[[@LINE-1]]:11: warning: 'Watched' is not a UPROPERTY
  // CHECK: :[[@LINE+17]]:20: note: the object is created here

public:
  void Set(UPulse *Object) { Watched = Object; }
  void Stop() { Watched->Shutdown(); }
};
UCLASS()
class AMixed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UMixedViewer> Viewer;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Viewer->Set(Pulse);
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Viewer->Set(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Viewer->Stop();
    Super::EndPlay(Reason);
  }
};

struct FView {
  explicit FView(UPulse *Object) : Watched(Object) {}
  UPulse *Watched;
};
UCLASS()
class AViewInPlainClass : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  TUniquePtr<FView> View;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    View = MakeUnique<FView>(Pulse);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AGetter : public AActor {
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

public:
  UPulse *Get() const { return Pulse; }
};
UCLASS()
class AGetterUser : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<AGetter> Source;
  UPulse *Watched;
  void BeginPlay() override {
    Super::BeginPlay();
    Watched = Source->Get();
  }
};

UCLASS()
class ACurrentElement : public AActor {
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
  }
  UPulse *Current;
  UFUNCTION(BlueprintCallable) void Use(int32 Key) { Current = Pulses[Key]; }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AViewAssignedFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPulse *View;
  void BeginPlay() override {
    Super::BeginPlay();
    View = NewObject<UPulse>(this);
    Pulse = View;
    View->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    View->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AChainedAssignment : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPulse *View;
  void BeginPlay() override {
    Super::BeginPlay();
    View = Pulse = NewObject<UPulse>(this);
    View->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALookupTable : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  TMap<int32, UPulse *> PulsesByKey;
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulses.Add(Made);
    PulsesByKey.Add(Key, Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    PulsesByKey.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UViewOfOuter : public UObject {
  GENERATED_BODY()
private:
  UPulse *Parent;

public:
  void Setup() { Parent = Cast<UPulse>(GetOuter()); }
};

UCLASS()
class UParentPart : public UObject {
  GENERATED_BODY()
public:
  UPulse *Parent;
};
UCLASS()
class UParentPulse : public UPulse {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UParentPart> Part;
  void ReceiveInitialize_Implementation() override {
    Part = NewObject<UParentPart>(this);
    Part->Parent = this;
  }
};

UCLASS()
class AViewOfStrongPointer : public AActor {
  GENERATED_BODY()
private:
  TStrongObjectPtr<UPulse> Pulse;
  UPulse *View;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse.Reset(NewObject<UPulse>(this));
    View = Pulse.Get();
    View->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

struct FArgs {
  UPulse *Pulse;
};
static void Tune(const FArgs &Args) { Args.Pulse->EnableTick(); }
UCLASS()
class AArguments : public AActor {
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
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Tune(FArgs{Pulse});
  }
};
