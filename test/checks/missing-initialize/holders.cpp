// RUN: %check '*' %s --config 'Contracts: [{Class: UVoice, Initialize: [Open], Shutdown: [Close, Abort]}]'
// Created and stored, and never initialized.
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
class AOnlyEnablesTick : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:13: warning: 'Pulse' is created, but nothing calls its 'Initialize'{{.*}}[lifecycle-missing-initialize]
    // CHECK: :[[@LINE-5]]:34: note: it is held here, out of Blueprint's reach
    Pulse->EnableTick();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADefaultSubobject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  ADefaultSubobject() { Pulse = CreateDefaultSubobject<UPulse>(TEXT("Pulse")); }
  // CHECK: :[[@LINE-1]]:33: warning: 'Pulse' is created, but nothing calls its 'Initialize'
  // CHECK: :[[@LINE-3]]:34: note: it is held here, out of Blueprint's reach
};

UCLASS()
class AVisibleInEditor : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(VisibleAnywhere) TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:13: warning: 'Pulse' is created, but nothing calls its 'Initialize'
    // CHECK: :[[@LINE-5]]:49: note: it is held here, out of Blueprint's reach
  }
};

UCLASS()
class APublicMember : public AActor {
  GENERATED_BODY()
public:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    // PROJECT: :[[@LINE-1]]:13: warning: 'Pulse' is created, but nothing calls its 'Initialize'
    // PROJECT: :[[@LINE-5]]:34: note: it is held here, out of Blueprint's reach
  }
};

UCLASS()
class AInArray : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulses.Add(NewObject<UPulse>(this));
    // CHECK: :[[@LINE-1]]:16: warning: 'Pulses' is created, but nothing calls its 'Initialize'
    // CHECK: :[[@LINE-5]]:42: note: it is held here, out of Blueprint's reach
  }
};

USTRUCT()
struct FInStructSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class AInStruct : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() FInStructSlot Slot;
  void BeginPlay() override {
    Super::BeginPlay();
    Slot.Pulse = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:18: warning: 'Slot.Pulse' is created, but nothing calls its 'Initialize'
    // CHECK: :[[@LINE-12]]:34: note: it is held here, out of Blueprint's reach
  }
};

UCLASS()
class AOneOfTwo : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UPulse> Spare;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Spare = NewObject<UPulse>(this);
    // CHECK: :[[@LINE-1]]:13: warning: 'Spare' is created, but nothing calls its 'Initialize'
    // CHECK: :[[@LINE-6]]:34: note: it is held here, out of Blueprint's reach
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AUserContract : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UVoice> Voice;
  void BeginPlay() override {
    Super::BeginPlay();
    Voice = NewObject<UVoice>(this);
    // CHECK: :[[@LINE-1]]:13: warning: 'Voice' is created, but nothing calls its 'Open'
    // CHECK: :[[@LINE-5]]:34: note: it is held here, out of Blueprint's reach
  }
};

UCLASS()
class AMovedThenStarted : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UPulse> Spare;
  void BeginPlay() override {
    Super::BeginPlay();
    Spare = NewObject<UPulse>(this);
  }
  UFUNCTION(BlueprintCallable) void Use() {
    if (!Pulse) {
      Pulse = Spare;
      Spare = nullptr;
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
class APool : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  UPROPERTY() TArray<TObjectPtr<UPulse>> Live;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulses.Add(NewObject<UPulse>(this));
  }
  UFUNCTION(BlueprintCallable) void Use() {
    UPulse *Each = Pulses.Pop();
    Each->Initialize();
    Live.Add(Each);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Live)
      Each->Shutdown();
    Live.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AArchetype : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  UPROPERTY() TObjectPtr<UPulse> Template;
  void BeginPlay() override {
    Super::BeginPlay();
    Template = NewObject<UPulse>(this);
    Pulse = DuplicateObject<UPulse>(Template, this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStartsInheritedBase : public AActor {
  GENERATED_BODY()
protected:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
UCLASS()
class AStartsInherited : public AStartsInheritedBase {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse->Initialize();
  }
};
