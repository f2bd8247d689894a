// RUN: %check '*' %s
// Loops over an array, in the forms that visit every element and those that do not.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class AIndexLoop : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (int32 I = 0; I < Pulses.Num(); ++I) {
      if (Pulses[I])
        Pulses[I]->Shutdown();
    }
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACachedCount : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    const int32 Count = Pulses.Num();
    for (int32 I = 0; I < Count; I++)
      Pulses[I]->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACountsDown : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (int32 I = Pulses.Num(); I-- > 0;)
      Pulses[I]->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AWhileValidIndex : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (int32 I = 0; Pulses.IsValidIndex(I); ++I)
      Pulses[I]->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStartsAtOne : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE-6]]:13: note: it is initialized here
  // CHECK: :[[@LINE+3]]:12: note: it is let go here, still initialized
    for (int32 I = 1; I < Pulses.Num(); ++I)
      Pulses[I]->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsAtOne : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:13: note: it is initialized here
  // CHECK: :[[@LINE+3]]:12: note: it is let go here, still initialized
    for (int32 I = Pulses.Num() - 1; I > 0; --I)
      Pulses[I]->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ARemovesByHelper : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void Remove(int32 I) {
    if (!Pulses.IsValidIndex(I))
      return;
    Pulses[I]->Shutdown();
    Pulses.RemoveAt(I);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    while (Pulses.Num() > 0)
      Remove(Pulses.Num() - 1);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALoopsOverGetter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  const TArray<TObjectPtr<UPulse>> &Get() const { return Pulses; }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UPulse *Each : Get())
      Each->Shutdown();
    Pulses.Empty();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALoopsOverOtherArray : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  UPROPERTY() TArray<TObjectPtr<UPulse>> Live;
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-7]]:13: note: it is initialized here
    for (UPulse *Each : Live)
      Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AReverseLoop : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (int32 I = Pulses.Num() - 1; I >= 0; --I) {
      Pulses[I]->Shutdown();
      Pulses.RemoveAt(I);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AIteratorLoop : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (auto It = Pulses.CreateIterator(); It; ++It) {
      (*It)->Shutdown();
      It.RemoveCurrent();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class APopsEach : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    while (Pulses.Num() > 0) {
      if (UPulse *Each = Pulses.Pop())
        Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsLastThenPops : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    while (!Pulses.IsEmpty()) {
      Pulses.Last()->Shutdown();
      Pulses.Pop();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ATakesFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    while (Pulses.Num()) {
      UPulse *Each = Pulses[0];
      Pulses.RemoveAt(0);
      Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class APopsAndPauses : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:13: note: it is initialized here
  // CHECK: :[[@LINE+2]]:14: note: it is let go here, still initialized
    while (Pulses.Num() > 0) {
      Pulses.Pop()->DisableTick();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnlyFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:13: note: it is initialized here
    if (Pulses.Num() > 0)
      Pulses[0]->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOnlyLast : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:13: note: it is initialized here
    if (Pulses.Num() > 0)
      Pulses.Last()->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ABreaksAfterFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:13: note: it is initialized here
    for (UPulse *Each : Pulses) {
      if (Each) {
        Each->Shutdown();
        break;
      }
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ASkipsPaused : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:13: note: it is initialized here
  // CHECK: :[[@LINE+2]]:12: note: when 'Each->IsTickEnabled()' is false
    for (UPulse *Each : Pulses) {
      if (!Each->IsTickEnabled())
        continue;
      Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ASkipsFinished : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (const TObjectPtr<UPulse> &Each : Pulses) {
      if (!IsValid(Each) || !Each->IsInitialized())
        continue;
      Each->Shutdown();
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AReturnsIfEmpty : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void StopAll() {
    if (Pulses.IsEmpty())
      return;
    for (UPulse *Each : Pulses)
      Each->Shutdown();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    StopAll();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALoopsOverCopy : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    TArray<TObjectPtr<UPulse>> Copy = Pulses;
    Pulses.Reset();
    for (UPulse *Each : Copy)
      Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALoopsOverMoved : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    auto Taken = MoveTemp(Pulses);
    for (UPulse *Each : Taken)
      Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALoopsOverSwapped : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    TArray<TObjectPtr<UPulse>> Taken;
    Swap(Taken, Pulses);
    for (UPulse *Each : Taken)
      Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AEmptiesFirst : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-6]]:13: note: it is initialized here
  // CHECK: :[[@LINE+1]]:12: note: it is let go here, still initialized
    Pulses.Empty();
    for (UPulse *Each : Pulses)
      Each->Shutdown();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AStopsInPredicate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Pulses.RemoveAll([](UPulse *Each) {
      Each->Shutdown();
      return true;
    });
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AVisitorStops : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void ForEachPulse(TFunctionRef<void(UPulse *)> Visit) {
    for (UPulse *Each : Pulses)
      Visit(Each);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    ForEachPulse([](UPulse *Each) { Each->Shutdown(); });
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AVisitorPauses : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;
  void BeginPlay() override {
    Super::BeginPlay();
    for (int32 I = 0; I < 3; ++I) {
      UPulse *Made = NewObject<UPulse>(this);
      Made->Initialize();
      Pulses.Add(Made);
    }
  }
  void ForEachPulse(TFunctionRef<void(UPulse *)> Visit) {
    for (UPulse *Each : Pulses)
      Visit(Each);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Pulses' is still initialized when 'EndPlay' returns
  // CHECK: :[[@LINE-10]]:13: note: it is initialized here
    ForEachPulse([](UPulse *Each) { Each->DisableTick(); });
    Super::EndPlay(Reason);
  }
};
