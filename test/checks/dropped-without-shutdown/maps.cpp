// RUN: %check '*' %s
// Adding under a key that is in use overwrites its object.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AAddsAgain : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey) {
      Each.Value->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(Key, Made);
    // CHECK: :[[@LINE-1]]:5: warning: 'PulsesByKey' lets go of an object that is still initialized{{.*}}[lifecycle-dropped-without-shutdown]
    // CHECK: :[[@LINE-3]]:11: note: it is initialized here
  }
};

UCLASS()
class ATestsKey : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey) {
      Each.Value->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    if (PulsesByKey.Contains(Key))
      return;
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(Key, Made);
  }
};

UCLASS()
class AStopsOld : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey) {
      Each.Value->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    if (UPulse *Old = PulsesByKey.FindRef(Key))
      Old->Shutdown();
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(Key, Made);
  }
};

UCLASS()
class AFillsEmptySlot : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey) {
      Each.Value->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    auto &Slot = PulsesByKey.FindOrAdd(Key);
    if (!Slot) {
      Slot = NewObject<UPulse>(this);
      Slot->Initialize();
    }
  }
};

UCLASS()
class AUsesFreshKey : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  int32 Next = 0;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey) {
      Each.Value->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  UFUNCTION(BlueprintCallable) void Use() {
    UPulse *Made = NewObject<UPulse>(this);
    Made->Initialize();
    PulsesByKey.Add(Next++, Made);
  }
};

UCLASS()
class AUsesLoopIndex : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto &Each : PulsesByKey) {
      Each.Value->Shutdown();
    }
    Super::EndPlay(Reason);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      PulsesByKey.Add(I, Made);
    }
  }
};

UCLASS()
class ARemovesAndForgets : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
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
  UFUNCTION(BlueprintCallable) void Use(int32 Key) { PulsesByKey.FindAndRemoveChecked(Key); }
  // CHECK: :[[@LINE-1]]:54: warning: 'PulsesByKey' lets go of an object that is still initialized
  // CHECK: :[[@LINE-11]]:11: note: it is initialized here
};

UCLASS()
class ARemovesAndStops : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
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
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    TObjectPtr<UPulse> Old;
    if (PulsesByKey.RemoveAndCopyValue(Key, Old))
      Old->Shutdown();
  }
};

UCLASS()
class ARemovesByIterator : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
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
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    for (auto It = PulsesByKey.CreateIterator(); It; ++It)
      if (It.Key() < Key)
        It.RemoveCurrent();
        // CHECK: :[[@LINE-1]]:9: warning: 'PulsesByKey' lets go of an object that is still initialized
        // CHECK: :[[@LINE-14]]:11: note: it is initialized here
        // CHECK: :[[@LINE-4]]:11: note: when 'It.Key() < Key' is true
  }
};

UCLASS()
class AStopsThenRemoves : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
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
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    if (PulsesByKey.Contains(Key)) {
      PulsesByKey[Key]->Shutdown();
      PulsesByKey.Remove(Key);
    }
  }
};

UCLASS()
class AStopsOtherKey : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TMap<int32, TObjectPtr<UPulse>> PulsesByKey;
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
  UFUNCTION() void Remove(int32 Key, int32 Other) {
    PulsesByKey[Other]->Shutdown();
    PulsesByKey.Remove(Key);
    // CHECK: :[[@LINE-1]]:5: warning: 'PulsesByKey' lets go of an object that is still initialized
    // CHECK: :[[@LINE-13]]:11: note: it is initialized here
  }
};
