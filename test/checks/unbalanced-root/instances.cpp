// RUN: %check '*' %s
// Roots that repeat, and the removals that answer for them.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};

UCLASS()
class ALeaking : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNote> Note;
  void BeginPlay() override {
    Super::BeginPlay();
    Note = NewObject<UNote>(this);
    Note->AddToRoot();
    // CHECK: :[[@LINE-1]]:11: warning: 'Note' is added to the root set and nothing removes it{{.*}}[lifecycle-unbalanced-root]
    // CHECK: :[[@LINE-3]]:12: note: a new object is made here each time
  }
};

UCLASS()
class ABalanced : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNote> Note;
  void BeginPlay() override {
    Super::BeginPlay();
    Note = NewObject<UNote>(this);
    Note->AddToRoot();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Note)
      Note->RemoveFromRoot();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AHalfBalanced : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNote> Note;
  UPROPERTY() TObjectPtr<UNote> Spare;
  void BeginPlay() override {
    Super::BeginPlay();
    Note = NewObject<UNote>(this);
    Note->AddToRoot();
    Spare = NewObject<UNote>(this);
    Spare->AddToRoot();
    // CHECK: :[[@LINE-1]]:12: warning: 'Spare' is added to the root set and nothing removes it
    // CHECK: :[[@LINE-3]]:13: note: a new object is made here each time
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Note->RemoveFromRoot();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALocal : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use() {
    UNote *Made = NewObject<UNote>(this);
    Made->AddToRoot();
    // CHECK: :[[@LINE-1]]:11: warning: 'Made' is added to the root set and nothing removes it
    // CHECK: :[[@LINE-3]]:19: note: a new object is made here each time
  }
};

UCLASS()
class AScoped : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use() {
    UNote *Made = NewObject<UNote>(this);
    Made->AddToRoot();
    ++Made->Count;
    Made->RemoveFromRoot();
  }
};

UCLASS()
class ACollector : public AActor {
  GENERATED_BODY()
private:
  TArray<UNote *> Notes;
  UFUNCTION(BlueprintCallable) void Use() {
    Notes.Add(NewObject<UNote>(this));
    Notes.Last()->AddToRoot();
    // CHECK: :[[@LINE-1]]:19: warning: 'Last' is added to the root set and nothing removes it
    // CHECK: :[[@LINE-3]]:15: note: a new object is made here each time
  }
};

UCLASS()
class ATidyCollector : public AActor {
  GENERATED_BODY()
private:
  TArray<UNote *> Notes;
  UFUNCTION(BlueprintCallable) void Use() {
    UNote *Made = NewObject<UNote>(this);
    Made->AddToRoot();
    Notes.Add(Made);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (UNote *Each : Notes)
      Each->RemoveFromRoot();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class APinning : public AActor {
  GENERATED_BODY()
private:
  static void Pin(UObject *Object) { Object->AddToRoot(); }
  // PROJECT: :[[@LINE-1]]:46: warning: 'Object' is added to the root set and nothing removes it
  // PROJECT: :[[@LINE+1]]:49: note: a new object is made here each time
  UFUNCTION(BlueprintCallable) void Use() { Pin(NewObject<UNote>(this)); }
};

UCLASS()
class AFactory : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNote> Note;
  UNote *Make() {
    UNote *Made = NewObject<UNote>(this);
    Made->AddToRoot();
    return Made;
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Note = Make();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Note->RemoveFromRoot();
    Super::EndPlay(Reason);
  }
};

// Code that is out of view may remove it.
void Adopt(UNote *Object);
UCLASS()
class AGenerous : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use() {
    UNote *Made = NewObject<UNote>(this);
    Made->AddToRoot();
    Adopt(Made);
  }
};
