// RUN: %check missing-shutdown %s --fix
// The fix adds the call to a teardown, or writes the override.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AHasEndPlay : public AActor {
  GENERATED_BODY()
public:
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    Extras.Add(NewObject<UPulse>(this));
    Extras.Last()->Initialize();
  }
  void EndPlay(EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Extras' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE-4]]:20: note: it is initialized here
  // CHECK: :[[@LINE-3]]:8: warning: 'Pulse' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-8]]:12: note: it is initialized here
    Super::EndPlay(Reason);
  }
  // FIXED-LABEL: void EndPlay(EEndPlayReason::Type Reason) override {
  // FIXED-DAG: Pulse->Shutdown();
  // FIXED-DAG: for (const auto& Entry : Extras)
  // FIXED-DAG: Entry->Shutdown();
  // FIXED: Super::EndPlay(Reason);

private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TArray<TObjectPtr<UPulse>> Extras;
};

UCLASS()
class AReturnsEarly : public AActor {
  GENERATED_BODY()
public:
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(EEndPlayReason::Type Reason) override {
    Super::EndPlay(Reason);
    if (bQuiet)
      return;
      // CHECK: :[[@LINE-1]]:7: warning: 'Pulse' is still initialized when 'EndPlay' returns
      // CHECK: :[[@LINE-7]]:12: note: it is initialized here
      // CHECK: :[[@LINE-4]]:9: note: when 'bQuiet' is true
    Pulse->Shutdown();
  }
  // FIXED-LABEL: class AReturnsEarly
  // FIXED: Pulse->Shutdown();
  // FIXED: if (bQuiet)

private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY(EditAnywhere) bool bQuiet;
};

UCLASS()
class UHasNoDestruct : public UUserWidget {
  GENERATED_BODY()
private:
  void NativeConstruct() override {
    Super::NativeConstruct();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(1, Made);
  }
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  // CHECK: :[[@LINE-1]]:47: warning: 'PulsesByKey' is never shut down, since 'UHasNoDestruct' has no 'NativeDestruct'
  // CHECK: :[[@LINE-5]]:11: note: it is initialized here
  // FIXED-LABEL: class UHasNoDestruct
  // FIXED: virtual void NativeDestruct() override
  // FIXED: Entry.Value->Shutdown();
  // FIXED: Super::NativeDestruct();
};
