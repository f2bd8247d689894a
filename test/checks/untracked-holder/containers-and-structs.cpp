// RUN: %check '*' %s
// Every link from the owner down to the pointer must be a UPROPERTY.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AMap : public AActor {
  GENERATED_BODY()
private:
  TMap<int32, UPulse *> PulsesByKey;
  // CHECK: :[[@LINE-1]]:25: warning: 'PulsesByKey' is not a UPROPERTY{{.*}}[lifecycle-untracked-holder]
  // CHECK: :[[@LINE+3]]:20: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(1, Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey) {
      Each.Value->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AWeakArray : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TWeakObjectPtr<UPulse>> Pulses;
  // CHECK: :[[@LINE-1]]:46: warning: 'Pulses' is a weak pointer
  // CHECK: :[[@LINE+3]]:20: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulses.Add(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : Pulses)
      if (Each.IsValid())
        Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANestedContainers : public AActor {
  GENERATED_BODY()
private:
  TMap<int32, TArray<UPulse *>> PulsesByKey;
  // CHECK: :[[@LINE-1]]:33: warning: 'PulsesByKey' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:20: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.FindOrAdd(1).Add(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey)
      for (UPulse *Object : Each.Value)
        Object->Shutdown();
    PulsesByKey.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOptional : public AActor {
  GENERATED_BODY()
private:
  TOptional<UPulse *> Pulse;
  // CHECK: :[[@LINE-1]]:23: warning: 'Pulse' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:20: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Pulse = Made;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse.IsSet())
      Pulse.GetValue()->Shutdown();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FInnerLinkSlot {
  GENERATED_BODY()
  UPulse *Pulse;
  // PROJECT: :[[@LINE-1]]:11: warning: 'Pulse' is not a UPROPERTY
  // PROJECT: :[[@LINE+9]]:18: note: the object is created here
};
UCLASS()
class AInnerLink : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() FInnerLinkSlot Slot;
  void BeginPlay() override {
    Super::BeginPlay();
    Slot.Pulse = NewObject<UPulse>(this);
    Slot.Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Slot.Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FMiddleLinkSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
USTRUCT()
struct FMiddleLinkRack {
  GENERATED_BODY()
  FMiddleLinkSlot Slot;
  // PROJECT: :[[@LINE-1]]:19: warning: 'Slot' is not a UPROPERTY
  // PROJECT: :[[@LINE+9]]:23: note: the object is created here
};
UCLASS()
class AMiddleLink : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() FMiddleLinkRack Rack;
  void BeginPlay() override {
    Super::BeginPlay();
    Rack.Slot.Pulse = NewObject<UPulse>(this);
    Rack.Slot.Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Rack.Slot.Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FOuterLinkSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class AOuterLink : public AActor {
  GENERATED_BODY()
private:
  TArray<FOuterLinkSlot> Slots;
  // CHECK: :[[@LINE-1]]:26: warning: 'Slots' is not a UPROPERTY
  // CHECK: :[[@LINE+4]]:18: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    FOuterLinkSlot Each;
    Each.Pulse = NewObject<UPulse>(this);
    Each.Pulse->Initialize();
    Slots.Add(Each);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : Slots)
      Each.Pulse->Shutdown();
    Slots.Empty();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FHeapStructSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class AHeapStruct : public AActor {
  GENERATED_BODY()
private:
  TUniquePtr<FHeapStructSlot> Slot;
  // CHECK: :[[@LINE-1]]:31: warning: 'Slot' is not a UPROPERTY
  // CHECK: :[[@LINE+4]]:19: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    Slot = MakeUnique<FHeapStructSlot>();
    Slot->Pulse = NewObject<UPulse>(this);
    Slot->Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Slot->Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

USTRUCT()
struct FUnbrokenChainSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  int32 Id = 0;
};
UCLASS()
class AUnbrokenChain : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<FUnbrokenChainSlot> Slots;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    Slots.Add(FUnbrokenChainSlot{Made, 1});
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (FUnbrokenChainSlot Each : Slots)
      Each.Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

struct FReportedSlot {
  TObjectPtr<UPulse> Pulse;
  void Report(FReferenceCollector &Collector) { Collector.AddReferencedObject(Pulse); }
};
UCLASS()
class AReported : public AActor {
  GENERATED_BODY()
private:
  FReportedSlot Slot;
  static void AddReferencedObjects(UObject *This, FReferenceCollector &Collector) {
    Super::AddReferencedObjects(This, Collector);
    CastChecked<AReported>(This)->Slot.Report(Collector);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Slot.Pulse = NewObject<UPulse>(this);
    Slot.Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Slot.Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AReportedElsewhere : public AActor {
  GENERATED_BODY()
private:
  TObjectPtr<UPulse> Pulse;
  static void AddReferencedObjects(UObject *This, FReferenceCollector &Collector);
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
