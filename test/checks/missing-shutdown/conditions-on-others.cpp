// RUN: %check '*' %s
// Stable conditions that are read from the owner, the world or a setting.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class UOwnerAuthority : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (GetOwner()->HasAuthority()) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (GetOwner() && GetOwner()->HasAuthority())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UOwnerThroughLocal : public UActorComponent {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    AActor *Actor = GetOwner();
    if (!Actor || !Actor->HasAuthority())
      return;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    const AActor *Actor = GetOwner();
    if (Actor && Actor->HasAuthority())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AGameWorld : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (GetWorld()->IsGameWorld()) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (GetWorld()->IsGameWorld())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALocallyControlled : public APawn {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (IsLocallyControlled()) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (IsLocallyControlled())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

enum class EMode { Off, On, Auto };
UCLASS()
class AConfiguredMode : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) EMode Mode;
  void BeginPlay() override {
    Super::BeginPlay();
    switch (Mode) {
    case EMode::Off:
      break;
    default:
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Mode != EMode::Off)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FTuning {
  GENERATED_BODY()
  UPROPERTY(EditAnywhere) bool bEnabled;
};
UCLASS()
class ATuned : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) FTuning Tuning;
  void BeginPlay() override {
    Super::BeginPlay();
    if (Tuning.bEnabled) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Tuning.bEnabled)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UAssetSettings : public UObject {
  GENERATED_BODY()
public:
  UPROPERTY(EditAnywhere) bool bEnabled;
};
UCLASS()
class AAsset : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) TObjectPtr<UAssetSettings> Settings;
  void BeginPlay() override {
    Super::BeginPlay();
    if (Settings && Settings->bEnabled) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Settings && Settings->bEnabled)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ABitField : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) uint8 bEnabled : 1;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bEnabled) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bEnabled != 0)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AComparedFlag : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bEnabled;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bEnabled == false)
      return;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bEnabled == true)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AKeepsResult : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  bool bRunning;
  bool Start() {
    if (!HasAuthority())
      return false;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    return true;
  }
  void BeginPlay() override {
    Super::BeginPlay();
    bRunning = Start();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bRunning)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AAsksPredicate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  bool IsRunning() const { return Pulse && Pulse->IsInitialized(); }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (IsRunning())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATestsTimer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  FTimerHandle Handle;
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE-5]]:12: note: it is initialized here
  // CHECK: :[[@LINE+1]]:9: note: when 'GetWorldTimerManager().IsTimerActive(Handle)' is false
    if (GetWorldTimerManager().IsTimerActive(Handle)) {
      GetWorldTimerManager().ClearTimer(Handle);
      Pulse->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};
