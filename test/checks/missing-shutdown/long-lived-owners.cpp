// RUN: %check '*' %s --config 'Contracts: [{Class: UVoice, Initialize: [Open], Shutdown: [Close, Abort]}]'
// An owner that outlasts its world may leave an EndsWithWorld object to world cleanup, and no other.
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
class UPulseInstance : public UGameInstance {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Init() override {
    Super::Init();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UVoiceInstance : public UGameInstance {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  // CHECK: :[[@LINE-1]]:34: warning: 'Voice' is never shut down, since 'UVoiceInstance' has no 'Shutdown'{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void Init() override {
    Super::Init();
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
};

UCLASS()
class UPulseService : public UGameInstanceSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Initialize(FSubsystemCollectionBase &Collection) override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UVoiceService : public UGameInstanceSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  // CHECK: :[[@LINE-1]]:34: warning: 'Voice' is never shut down, since 'UVoiceService' has no 'Deinitialize'
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void Initialize(FSubsystemCollectionBase &Collection) override {
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
};

UCLASS()
class UClosingService : public UGameInstanceSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  void Initialize(FSubsystemCollectionBase &Collection) override {
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
  void Deinitialize() override { Voice->Close(); }
};

UCLASS()
class UPulseWorld : public UTickableWorldSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Initialize(FSubsystemCollectionBase &Collection) override {
    Super::Initialize(Collection);
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UVoiceWorld : public UWorldSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  // CHECK: :[[@LINE-1]]:34: warning: 'Voice' is never shut down, since 'UVoiceWorld' has no 'Deinitialize'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void OnWorldBeginPlay(UWorld &World) override {
    Super::OnWorldBeginPlay(World);
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
};

// A local player can leave while the world goes on.
UCLASS()
class UPlayerPulse : public ULocalPlayerSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'UPlayerPulse' has no 'Deinitialize'
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void Initialize(FSubsystemCollectionBase &Collection) override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UVoiceEngine : public UEngineSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  // CHECK: :[[@LINE-1]]:34: warning: 'Voice' is never shut down, since 'UVoiceEngine' has no 'Deinitialize'
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void Initialize(FSubsystemCollectionBase &Collection) override {
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
};

UCLASS()
class UVoiceEditor : public UEditorSubsystem {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  // CHECK: :[[@LINE-1]]:34: warning: 'Voice' is never shut down, since 'UVoiceEditor' has no 'Deinitialize'
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void Initialize(FSubsystemCollectionBase &Collection) override {
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
};

class FVoiceModule : public IModuleInterface {
  TStrongObjectPtr<UVoice> Voice;
  void StartupModule() override {
    Voice.Reset(NewObject<UVoice>());
    Voice->Open();
  }
  void ShutdownModule() override { Voice.Reset(); }
  // CHECK: :[[@LINE-1]]:8: warning: 'Voice' is still initialized when 'ShutdownModule' returns
  // CHECK: :[[@LINE-4]]:12: note: it is initialized here
  // CHECK: :[[@LINE-3]]:42: note: it is let go here, still initialized
};

class FClosingModule : public IModuleInterface {
  TStrongObjectPtr<UVoice> Voice;
  void StartupModule() override {
    Voice = TStrongObjectPtr<UVoice>(NewObject<UVoice>());
    Voice->Open();
  }
  void ShutdownModule() override {
    if (UObjectInitialized() && Voice.IsValid())
      Voice->Close();
    Voice.Reset();
  }
};
