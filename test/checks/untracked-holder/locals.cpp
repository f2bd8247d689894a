// RUN: %check '*' %s
// An initialized object that only a local holds.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class ATemporary : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    NewObject<UPulse>(this)->Initialize();
    // CHECK: :[[@LINE-1]]:5: warning: this 'UPulse' is initialized but no member holds it{{.*}}[lifecycle-untracked-holder]
    // CHECK: :[[@LINE-2]]:30: note: it is initialized here
  }
};

UCLASS()
class ANeverInitialized : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->SetTickInterval(1);
  }
};

UCLASS()
class AEarlyReturn : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use(bool bSkip) {
    UPulse *Made = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:20: warning: 'Made' is initialized but no member holds it
    // CHECK: :[[@LINE+2]]:11: note: it is initialized here
    // CHECK: :[[@LINE+2]]:9: note: when 'bSkip' is true
    Made->Initialize();
    if (bSkip)
      return;
    Made->Shutdown();
  }
};

UCLASS()
class AShutDownAtScopeExit : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use(bool bSkip) {
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    ON_SCOPE_EXIT { Made->Shutdown(); };
    if (bSkip)
      return;
  }
};

UCLASS()
class AShutDownInScope : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use() {
    TStrongObjectPtr<UPulse> Scoped(NewObject<UPulse>(this));
    Scoped->Initialize();
    Scoped->Shutdown();
  }
};

UCLASS()
class ALocalArray : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    TArray<UPulse *> Batch;
    UPulse *Made = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:20: warning: 'Made' is initialized but no member holds it
    // CHECK: :[[@LINE+1]]:11: note: it is initialized here
    Made->Initialize();
    Batch.Add(Made);
  }
};

UCLASS()
class AReturnedArray : public AActor {
  GENERATED_BODY()
public:
  TArray<UPulse *> Make() {
    TArray<UPulse *> Batch;
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Batch.Add(Made);
    return Batch;
  }
};

UCLASS()
class AOutParameter : public AActor {
  GENERATED_BODY()
public:
  void Make(UPulse *&Out) {
    Out = NewObject<UPulse>(this);
    Out->Initialize();
  }
};

UCLASS()
class AOnlyLogged : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:20: warning: 'Made' is initialized but no member holds it
    // CHECK: :[[@LINE+1]]:11: note: it is initialized here
    Made->Initialize();
    UE_LOG(LogTemp, Log, TEXT("%s"), *GetNameSafe(Made));
    check(IsValid(Made));
  }
};

static void Tune(UPulse *Object) { Object->SetTickInterval(1); }
UCLASS()
class AOnlyTuned : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:20: warning: 'Made' is initialized but no member holds it
    // CHECK: :[[@LINE+1]]:11: note: it is initialized here
    Made->Initialize();
    Tune(Made);
  }
};

DECLARE_MULTICAST_DELEGATE_OneParam(FAnnouncedEvent, UPulse *);
UCLASS()
class AAnnounced : public AActor {
  GENERATED_BODY()
private:
  FAnnouncedEvent OnMade;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    OnMade.Broadcast(Made);
  }
};

UCLASS()
class AGivenToBlueprint : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintImplementableEvent) void OnMade(UPulse *Object);
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    OnMade(Made);
  }
};

UCLASS()
class AStoredOnOnePath : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:20: warning: 'Made' is initialized but no member holds it
    // CHECK: :[[@LINE+2]]:11: note: it is initialized here
    // CHECK: :[[@LINE+2]]:9: note: when 'HasAuthority()' is false
    Made->Initialize();
    if (HasAuthority())
      Pulse = Made;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStoredUnlessItFailed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    if (!Made->IsInitialized())
      return;
    Pulse = Made;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AShadowsMember : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:21: warning: 'Pulse' is initialized but no member holds it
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
class USelfRegisteringManager : public UWorldSubsystem {
  GENERATED_BODY()
public:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
};
UCLASS()
class USelfRegisteringPulse : public UPulse {
  GENERATED_BODY()
private:
  void ReceiveInitialize_Implementation() override {
    GetWorld()->GetSubsystem<USelfRegisteringManager>()->Pulses.Add(this);
  }
};
UCLASS()
class ASelfRegistering : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    NewObject<USelfRegisteringPulse>(this)->Initialize();
  }
};

UCLASS()
class USelfRootingPulse : public UPulse {
  GENERATED_BODY()
private:
  void ReceiveInitialize_Implementation() override { AddToRoot(); }
  void ReceiveShutdown_Implementation() override { RemoveFromRoot(); }
};
UCLASS()
class ASelfRooting : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    NewObject<USelfRootingPulse>(this)->Initialize();
  }
};
