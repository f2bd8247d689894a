// RUN: %check '*' %s --config 'Contracts: [{Class: UFeed, Initialize: [Open, Resume], Shutdown: [Close], NeedsWorld: true, EndsWithWorld: true, FiresBlueprintEvents: true, InitializeOnce: true}]'
// A user's contract gets every check, for subclasses too, and its data wins over the class's visible source.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UFeed : public UObject {
  GENERATED_BODY()
public:
  void Open() { bOpen = true; }
  void Resume() { Open(); }
  void Close() {}
  void BeginDestroy() override {
    bOpen = false;
    Super::BeginDestroy();
  }

private:
  bool bOpen = false;
};

UCLASS()
class UNewsFeed : public UFeed {
  GENERATED_BODY()
};

UCLASS()
class AReader : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UFeed> Left;
  UPROPERTY() TObjectPtr<UFeed> Twice;
  UPROPERTY() TObjectPtr<UFeed> Worldless;
  UPROPERTY() TObjectPtr<UFeed> Correct;

  void BeginPlay() override {
    Super::BeginPlay();
    Left = NewObject<UNewsFeed>(this);
    Left->Resume();
    Twice = NewObject<UFeed>(this);
    Twice->Open();
    Twice->Resume();
    // CHECK: :[[@LINE-1]]:12: warning: 'Twice' is already initialized{{.*}}[lifecycle-double-initialize]
    // CHECK: :[[@LINE-3]]:12: note: it is first initialized here
    Worldless = NewObject<UFeed>();
    // CHECK: :[[@LINE-1]]:17: warning: the outer of this 'UFeed', the transient package, has no world{{.*}}[lifecycle-worldless-outer]
    // CHECK: :[[@LINE+1]]:16: note: it is initialized here
    Worldless->Open();
    Correct = NewObject<UNewsFeed>(this);
    Correct->Resume();
  }
  void EndPlay(EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Left' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE-15]]:11: note: it is initialized here
    Twice->Close();
    Worldless->Close();
    if (Reason != EEndPlayReason::Quit)
      Correct->Close();
    Super::EndPlay(Reason);
  }
  void BeginDestroy() override {
    Correct->Close();
    // CHECK: :[[@LINE-1]]:14: warning: 'BeginDestroy' calls 'Close' during garbage collection{{.*}}[lifecycle-teardown-during-gc]
    Super::BeginDestroy();
  }
};
