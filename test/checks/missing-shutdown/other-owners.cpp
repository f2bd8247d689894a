// RUN: %check '*' %s --config 'Contracts: [{Class: UVoice, Initialize: [Open], Shutdown: [Close, Abort]}]'
// Widgets, abilities, tasks, animation, contract objects and owners with no teardown.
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
class UOpenWidget : public UUserWidget {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'UOpenWidget' has no 'NativeDestruct'{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void NativeOnInitialized() override {
    Super::NativeOnInitialized();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UClosingWidget : public UUserWidget {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void NativeOnInitialized() override {
    Super::NativeOnInitialized();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void NativeDestruct() override {
    if (Pulse)
      Pulse->Shutdown();
    Super::NativeDestruct();
  }
};

UCLASS()
class UOpenAbility : public UGameplayAbility {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'UOpenAbility' has no 'EndAbility'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void ActivateAbility(const FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *Actor,
                       const FGameplayAbilityActivationInfo Activation, const FGameplayEventData *Event) override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UEndingAbility : public UGameplayAbility {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void ActivateAbility(const FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *Actor,
                       const FGameplayAbilityActivationInfo Activation, const FGameplayEventData *Event) override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *Actor,
                  FGameplayAbilityActivationInfo Activation, bool bReplicate, bool bCancelled) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndAbility(Handle, Actor, Activation, bReplicate, bCancelled);
  }
};

UCLASS()
class UOpenTask : public UGameplayTask {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'UOpenTask' has no 'OnDestroy'
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void Activate() override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UEndingTask : public UGameplayTask {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void Activate() override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void OnDestroy(bool bOwnerFinished) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::OnDestroy(bOwnerFinished);
  }
};

UCLASS()
class UOpenAnimation : public UAnimInstance {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'UOpenAnimation' has no 'NativeUninitializeAnimation'
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void NativeInitializeAnimation() override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UClosingAnimation : public UAnimInstance {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void NativeInitializeAnimation() override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void NativeUninitializeAnimation() override {
    if (Pulse)
      Pulse->Shutdown();
  }
};

UCLASS()
class UOpenParent : public USCTickableObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down, since 'UOpenParent' has no 'ReceiveShutdown_Implementation'
  // CHECK: :[[@LINE+3]]:12: note: it is initialized here
  void ReceiveInitialize_Implementation() override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UClosingParent : public USCTickableObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void ReceiveInitialize_Implementation() override {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void ReceiveShutdown_Implementation() override {
    if (Pulse)
      Pulse->Shutdown();
  }
};

UCLASS()
class UOpenObject : public UObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:34: warning: 'Pulse' is never shut down by 'UOpenObject'
  // CHECK: :[[@LINE+5]]:12: note: it is initialized here

public:
  void Start() {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
};

UCLASS()
class UClosingObject : public UObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;

public:
  void Start() {
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Stop() {
    if (Pulse)
      Pulse->Shutdown();
  }
};

class FOpenHelper {
  TStrongObjectPtr<UPulse> Pulse;
  // CHECK: :[[@LINE-1]]:28: warning: 'Pulse' is never shut down by 'FOpenHelper'
  // CHECK: :[[@LINE+3]]:73: note: it is initialized here

public:
  FOpenHelper(UWorld *World) : Pulse(NewObject<UPulse>(World)) { Pulse->Initialize(); }
  ~FOpenHelper() {}
};

class FClosingHelper {
  TStrongObjectPtr<UPulse> Pulse;

public:
  FClosingHelper(UWorld *World) : Pulse(NewObject<UPulse>(World)) { Pulse->Initialize(); }
  ~FClosingHelper() { Pulse->Shutdown(); }
};

UCLASS()
class AClosesOnlyWhenCollected : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  // CHECK: :[[@LINE-1]]:34: warning: 'Voice' is never shut down, since 'AClosesOnlyWhenCollected' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
  void BeginDestroy() override {
    if (Voice)
      Voice->Close();
    Super::BeginDestroy();
  }
};

UCLASS()
class AClosesIfOpen : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  void BeginPlay() override {
    Super::BeginPlay();
    Voice = NewObject<UVoice>(this);
    Voice->Open();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Voice && Voice->IsOpen())
      Voice->Close();
    Super::EndPlay(Reason);
  }
};
