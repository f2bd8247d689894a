// RUN: %check '*' %s --config 'Contracts: [{Class: UVoice, Initialize: [Open], Shutdown: [Close, Abort]}]'
// Members that the collector cannot see.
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
class ARawPointer : public AActor {
  GENERATED_BODY()
private:
  UPulse *Pulse = nullptr;
  // CHECK: :[[@LINE-1]]:11: warning: 'Pulse' is not a UPROPERTY{{.*}}[lifecycle-untracked-holder]
  // CHECK: :[[@LINE+3]]:13: note: the object is created here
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
class AObjectPointer : public AActor {
  GENERATED_BODY()
private:
  TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:22: warning: 'Pulse' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:13: note: the object is created here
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

// An outer does not keep its inner objects.
UCLASS()
class ADefaultSubobject : public AActor {
  GENERATED_BODY()
private:
  TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:22: warning: 'Pulse' is not a UPROPERTY
  // CHECK: :[[@LINE+1]]:33: note: the object is created here
  ADefaultSubobject() { Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse")); }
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

using FPulsePointer = UPulse *;
UCLASS()
class AThroughAlias : public AActor {
  GENERATED_BODY()
private:
  FPulsePointer Pulse;
  // CHECK: :[[@LINE-1]]:17: warning: 'Pulse' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:13: note: the object is created here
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
class APropertyOnNeighbour : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Spare;
  TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:22: warning: 'Pulse' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:13: note: the object is created here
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
class ASoftPointer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TSoftObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:38: warning: 'Pulse' is a soft pointer
  // CHECK: :[[@LINE+3]]:20: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulse = Made;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

// RF_Standalone counts in the editor only.
UCLASS()
class AStandalone : public AActor {
  GENERATED_BODY()
private:
  UPulse *Pulse;
  // CHECK: :[[@LINE-1]]:11: warning: 'Pulse' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:13: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this, NAME_None, RF_Standalone);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ARooted : public AActor {
  GENERATED_BODY()
private:
  UPulse *Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->AddToRoot();
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Pulse->Shutdown();
    Pulse->RemoveFromRoot();
    Super::EndPlay(Reason);
  }
};

class IStoppable {
public:
  virtual void Stop() = 0;
};
UCLASS()
class UScriptInterfacePulse : public UPulse, public IStoppable {
  GENERATED_BODY()
public:
  void Stop() override { Shutdown(); }
};
UCLASS()
class AScriptInterface : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TScriptInterface<IStoppable> Stoppable;
  void BeginPlay() override {
    Super::BeginPlay();
    UScriptInterfacePulse *Made = NewObject<UScriptInterfacePulse>(this);
    Made->Initialize();
    Stoppable = Made;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Stoppable->Stop();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AUserContract : public AActor {
  GENERATED_BODY()
private:
  UVoice *Voice;
  // CHECK: :[[@LINE-1]]:11: warning: 'Voice' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:13: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Voice->Close();
    Super::EndPlay(Reason);
  }
};

class FPlainClass {
  UPulse *Pulse;
  // CHECK: :[[@LINE-1]]:11: warning: 'Pulse' is not a UPROPERTY
  // CHECK: :[[@LINE+4]]:13: note: the object is created here

public:
  FPlainClass(UWorld *World) {
    Pulse = NewObject<UPulse>(World);
    Pulse->Initialize();
  }
  ~FPlainClass() { Pulse->Shutdown(); }
};

UCLASS()
class AStaticMember : public AActor {
  GENERATED_BODY()
private:
  static UPulse *Pulse;
  // CHECK: :[[@LINE-1]]:18: warning: 'Pulse' is a static
  // CHECK: :[[@LINE+3]]:13: note: the object is created here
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
UPulse *AStaticMember::Pulse = nullptr;

UCLASS()
class AStaticLocal : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    static UPulse *Shared = nullptr;
    // CHECK: :[[@LINE-1]]:20: warning: 'Shared' is a static
    // CHECK: :[[@LINE+2]]:16: note: the object is created here
    if (!Shared) {
      Shared = NewObject<UPulse>(this);
      Shared->Initialize();
    }
  }
};

UCLASS()
class ARootedStatic : public AActor {
  GENERATED_BODY()
private:
  static UPulse *Get(UWorld *World) {
    static UPulse *Shared = nullptr;
    if (!Shared) {
      Shared = NewObject<UPulse>(World);
      Shared->AddToRoot();
      Shared->Initialize();
    }
    return Shared;
  }
};
