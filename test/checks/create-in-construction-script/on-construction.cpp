// RUN: %check '*' %s --config 'Contracts: [{Class: UVoice, Initialize: [Open], Shutdown: [Close, Abort]}]'
// Creating and initializing from OnConstruction, however it is guarded.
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
class ACreates : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:13: warning: 'Pulse' is created and initialized in 'OnConstruction'{{.*}}[lifecycle-create-in-construction-script]
    // CHECK: :[[@LINE+1]]:12: note: it is initialized here
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACreatesOnce : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    if (!Pulse) {
      Pulse = NewObject<UPulse>(this);
      // CHECK: :[[@LINE-1]]:15: warning: 'Pulse' is created and initialized in 'OnConstruction'
      // CHECK: :[[@LINE+1]]:14: note: it is initialized here
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    if (Pulse)
      Pulse->Shutdown();
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:13: warning: 'Pulse' is created and initialized in 'OnConstruction'
    // CHECK: :[[@LINE+1]]:12: note: it is initialized here
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AFillsArray : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    Pulses.Empty();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      // CHECK: :[[@LINE-1]]:22: warning: 'Pulses' is created and initialized in 'OnConstruction'
      // CHECK: :[[@LINE+1]]:13: note: it is initialized here
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AKeepsLocal : public AActor {
  GENERATED_BODY()
private:
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    UPulse *Made = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:20: warning: 'Made' is created and initialized in 'OnConstruction'
    // CHECK: :[[@LINE+1]]:11: note: it is initialized here
    Made->Initialize();
  }
};

UCLASS()
class AOverridesBase : public AActor {
  GENERATED_BODY()
protected:
  virtual void Build() {}
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    Build();
    // CHECK: :[[@LINE-1]]:5: warning: 'Pulse' is created and initialized in 'OnConstruction'
    // CHECK: :[[@LINE+10]]:13: note: it is created here
    // CHECK: :[[@LINE+10]]:12: note: it is initialized here
  }
};
UCLASS()
class AOverrides : public AOverridesBase {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Build() override {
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
class UAssembledPart : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;

public:
  void Build() {
    if (Pulse)
      Pulse->Shutdown();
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
class AAssembled : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UAssembledPart> Part;
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    Part->Build();
    // CHECK: :[[@LINE-1]]:11: warning: 'Pulse' is created and initialized in 'OnConstruction'
    // CHECK: :[[@LINE-18]]:13: note: it is created here
    // CHECK: :[[@LINE-18]]:12: note: it is initialized here
  }
};

UCLASS()
class AUserContract : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    Voice = NewObject<UVoice>(this);
    // CHECK: :[[@LINE-1]]:13: warning: 'Voice' is created and initialized in 'OnConstruction'
    // CHECK: :[[@LINE+1]]:12: note: it is initialized here
    Voice->Open();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Voice->Close();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInitializesInPlay : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    Pulse = NewObject<UPulse>(this);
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
class AHelperToldNotTo : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Build(bool bLive) {
    if (bLive) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    Build(false);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Build(true);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class USameNameOnly : public UObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;

public:
  void OnConstruction() {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Stop() {
    if (Pulse)
      Pulse->Shutdown();
  }
};
