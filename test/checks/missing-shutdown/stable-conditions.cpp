// RUN: %check '*' %s
// The same stable condition may guard both halves.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ARole : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (GetLocalRole() == ROLE_Authority) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (GetLocalRole() == ROLE_Authority)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ARoleAndAuthority : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (GetLocalRole() == ROLE_Authority) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (HasAuthority())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AAuthorityOnlyAtTheEnd : public AActor {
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
  // CHECK: :[[@LINE+1]]:9: note: when 'HasAuthority()' is false
    if (HasAuthority())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOppositeAuthority : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (HasAuthority()) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-5]]:14: note: it is initialized here
    if (!HasAuthority()) {
      if (Pulse)
        Pulse->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANetMode : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (GetNetMode() == NM_DedicatedServer)
      return;
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (GetNetMode() != NM_DedicatedServer)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class APredicate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bEnabled;
  bool Wants() const { return bEnabled && HasAuthority(); }
  void BeginPlay() override {
    Super::BeginPlay();
    if (Wants()) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Wants())
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AConfiguredClass : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) TSubclassOf<UPulse> PulseClass;
  void BeginPlay() override {
    Super::BeginPlay();
    if (PulseClass) {
      Pulse = NewObject<UPulse>(this, PulseClass);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (PulseClass)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS(Config = Game)
class UConfiguredSettings : public UObject {
  GENERATED_BODY()
public:
  UPROPERTY(Config) bool bEnabled;
};
UCLASS()
class AConfigured : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    if (GetDefault<UConfiguredSettings>()->bEnabled) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (GetDefault<UConfiguredSettings>()->bEnabled)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AConfiguredRate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) float Rate;
  void BeginPlay() override {
    Super::BeginPlay();
    if (Rate > 0.f) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Rate > 0.f)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADifferentFlags : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bWanted;
  UPROPERTY(EditAnywhere) bool bEnabled;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bWanted) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-5]]:14: note: it is initialized here
  // CHECK: :[[@LINE+1]]:9: note: when 'bEnabled' is false
    if (bEnabled) {
      if (Pulse)
        Pulse->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AEitherFlag : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bWanted;
  UPROPERTY(EditAnywhere) bool bEnabled;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bWanted || bEnabled) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bWanted || bEnabled)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOneOfTwoFlags : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bWanted;
  UPROPERTY(EditAnywhere) bool bEnabled;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bWanted || bEnabled) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-5]]:14: note: it is initialized here
    if (bWanted)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AFlagChangesInPlay : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bEnabled;
  void BeginPlay() override {
    Super::BeginPlay();
    if (bEnabled) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  UFUNCTION() void Disable() { bEnabled = false; }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:14: note: it is initialized here
  // CHECK: :[[@LINE+1]]:9: note: when 'bEnabled' is false
    if (bEnabled)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AHealthChangesInPlay : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  float Health = 1;
  void BeginPlay() override {
    Super::BeginPlay();
    if (Health > 0) {
      Pulse = NewObject<UPulse>(this);
      Pulse->Initialize();
    }
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Health -= DeltaTime;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-9]]:14: note: it is initialized here
  // CHECK: :[[@LINE+1]]:9: note: when 'Health > 0' is false
    if (Health > 0)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
