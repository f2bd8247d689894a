// RUN: %check '*' %s
// The outer and the Initialize may be far apart.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

static UPulse *MakeIn(UObject *Outer) { return NewObject<UPulse>(Outer); }
// CHECK: :[[@LINE-1]]:48: warning: the outer of this 'UPulse', 'Outer', has no world{{.*}}[lifecycle-worldless-outer]
// CHECK: :[[@LINE+9]]:13: note: 'MakeIn' is called here
// CHECK: :[[@LINE+9]]:12: note: it is initialized here
UCLASS()
class APassesPackage : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = MakeIn(GetTransientPackage());
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

static UPulse *MakeWithFallback(UObject *Outer) { return NewObject<UPulse>(Outer ? Outer : GetTransientPackage()); }
UCLASS()
class APassesItself : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = MakeWithFallback(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AUnknownOuter : public AActor {
  GENERATED_BODY()
public:
  static UPulse *Make(UObject *Outer) {
    UPulse *Made = NewObject<UPulse>(Outer ? Outer : GetTransientPackage());
    Made->Initialize();
    return Made;
  }
};

UCLASS()
class AFactory : public AActor {
  GENERATED_BODY()
public:
  UFUNCTION(BlueprintCallable) static UPulse *Make() {
    UPulse *Made = NewObject<UPulse>();
    // CHECK: :[[@LINE-1]]:20: warning: the outer of this 'UPulse', the transient package, has no world
    // CHECK: :[[@LINE+1]]:11: note: it is initialized here
    Made->Initialize();
    return Made;
  }
};

UCLASS()
class AInitializedLater : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>();
    // CHECK: :[[@LINE-1]]:13: warning: the outer of this 'UPulse', the transient package, has no world
    // CHECK: :[[@LINE+2]]:52: note: it is initialized here
  }
  UFUNCTION(BlueprintCallable) void Use() { Pulse->Initialize(); }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AInArray : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulses.Add(NewObject<UPulse>());
    // CHECK: :[[@LINE-1]]:16: warning: the outer of this 'UPulse', the transient package, has no world
    // CHECK: :[[@LINE+2]]:13: note: it is initialized here
    for (UPulse *Each : Pulses)
      Each->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANeverInitialized : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use() {
    UPulse *Made = NewObject<UPulse>();
    Made->GetTickInterval();
  }
};

UCLASS()
class AMovedFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>();
    Pulse->Rename(nullptr, this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnlyAnArchetype : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    UPulse *Archetype = NewObject<UPulse>();
    Pulse = DuplicateObject<UPulse>(Archetype, this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
};
