// RUN: %check '*' %s --config 'Contracts: [{Class: UVoice, Initialize: [Open], Shutdown: [Close, Abort]}]'
// Outers with no world, and outers with one.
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
class ADefaultOuter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>();
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', the transient package, has no world{{.*}}[lifecycle-worldless-outer]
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
class ATransientPackage : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(GetTransientPackage(), UPulse::StaticClass());
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'GetTransientPackage', has no world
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
class ATransientAsObject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(GetTransientPackageAsObject());
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'GetTransientPackageAsObject', has no world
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
class ANewPackage : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    UPackage *Package = CreatePackage(TEXT("/Temp/X"));
    Pulse = NewObject<UPulse>(Package);
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'Package', has no world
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
class AOwnPackage : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(GetPackage());
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'GetPackage', has no world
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
class AEngineAsOuter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(GEngine);
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'GEngine', has no world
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
class AMutableDefault : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(GetMutableDefault<AMutableDefault>());
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'GetMutableDefault', has no world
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
class ADefaultObject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(GetClass()->GetDefaultObject());
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'GetDefaultObject', has no world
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
class UEngineService : public UEngineSubsystem {
  GENERATED_BODY()
};
UCLASS()
class AService : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(GEngine->GetEngineSubsystem<UEngineService>());
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'GetEngineSubsystem', has no world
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
class UEditorService : public UEditorSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Initialize(FSubsystemCollectionBase &Collection) override {
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'this', has no world
    // CHECK: :[[@LINE+1]]:12: note: it is initialized here
    Pulse->Initialize();
  }
  void Deinitialize() override {
    if (Pulse)
      Pulse->Shutdown();
  }
};

UCLASS()
class ADuplicateWithoutOuter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) TObjectPtr<UPulse> Archetype;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = DuplicateObject<UPulse>(Archetype, nullptr);
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', the transient package, has no world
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
class UChainPart : public UObject {
  GENERATED_BODY()
};
UCLASS()
class AChain : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    UChainPart *Part = NewObject<UChainPart>();
    Pulse = NewObject<UPulse>(Part);
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', 'Part', has no world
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
class AWorldAndInstance : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UPulse> Spare;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(GetWorld());
    Pulse->Initialize();
    Spare = NewObject<UPulse>(GetGameInstance());
    Spare->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Spare->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UOwnWorldPulse : public UPulse {
  GENERATED_BODY()
public:
  TWeakObjectPtr<UWorld> World;
  UWorld *GetWorld() const override { return World.Get(); }
};
UCLASS()
class AOwnWorld : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UOwnWorldPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UOwnWorldPulse>();
    Pulse->World = GetWorld();
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANeedsNoWorld : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  void BeginPlay() override {
    Super::BeginPlay();
    Voice = NewObject<UVoice>();
    Voice->Open();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Voice->Close();
    Super::EndPlay(Reason);
  }
};
