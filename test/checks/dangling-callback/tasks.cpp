// RUN: %check '*' %s
// Work that nothing waits for, and the ways to keep an object alive until it is done.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};

UCLASS()
class AHasty : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    AsyncTask(ENamedThreads::AnyBackgroundThreadNormalTask, [this] { ++Count; });
    // CHECK: :[[@LINE-1]]:5: warning: this task uses a raw 'this'{{.*}}[lifecycle-dangling-callback]
    // CHECK: :[[@LINE-2]]:72: note: the pointer is used here
  }
};

// One mistake gives one warning.
UCLASS()
class ANested : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Async(EAsyncExecution::ThreadPool, [this] { AsyncTask(ENamedThreads::GameThread, [this] { ++Count; }); });
    // CHECK: :[[@LINE-1]]:5: warning: this task uses a raw 'this'
    // CHECK: :[[@LINE-2]]:97: note: the pointer is used here
  }
};

// A future does not wait when it goes out of scope.
UCLASS()
class ADropped : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    TFuture<void> Work = Async(EAsyncExecution::ThreadPool, [this] { ++Count; });
    // CHECK: :[[@LINE-1]]:26: warning: this task uses a raw 'this'
    // CHECK: :[[@LINE-2]]:72: note: the pointer is used here
  }
};

UCLASS()
class APatient : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    TFuture<void> Work = Async(EAsyncExecution::ThreadPool, [this] { ++Count; });
    Work.Wait();
  }
};

UCLASS()
class AKept : public AActor {
  GENERATED_BODY()
private:
  TFuture<void> Work;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Work = Async(EAsyncExecution::ThreadPool, [this] { ++Count; });
    // CHECK: :[[@LINE-1]]:12: warning: this task uses a raw 'this'
    // CHECK: :[[@LINE-2]]:58: note: the pointer is used here
  }
};

UCLASS()
class AJoined : public AActor {
  GENERATED_BODY()
private:
  TFuture<void> Work;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Work = Async(EAsyncExecution::ThreadPool, [this] { ++Count; });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Work.IsValid())
      Work.Wait();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AContinued : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Async(EAsyncExecution::ThreadPool, [] { return 1; }).Next([this](int32 Result) { Count = Result; });
    // CHECK: :[[@LINE-1]]:58: warning: this task uses a raw 'this'
    // CHECK: :[[@LINE-2]]:86: note: the pointer is used here
  }
};

UCLASS()
class ACompleted : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Async(EAsyncExecution::ThreadPool, [] {}, [this] { ++Count; });
    // CHECK: :[[@LINE-1]]:5: warning: this task uses a raw 'this'
    // CHECK: :[[@LINE-2]]:58: note: the pointer is used here
  }
};

// No teardown calls the method that is out of view.
UCLASS()
class APartial : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void Describe();
  void BeginPlay() override {
    Super::BeginPlay();
    AsyncTask(ENamedThreads::AnyBackgroundThreadNormalTask, [this] { ++Count; });
    // CHECK: :[[@LINE-1]]:5: warning: this task uses a raw 'this'
    // CHECK: :[[@LINE-2]]:72: note: the pointer is used here
  }
};

UCLASS()
class UCounting : public UObject {
  GENERATED_BODY()
private:
  FThreadSafeCounter Busy;
  bool IsReadyForFinishDestroy() override { return Busy.GetValue() == 0; }
  UFUNCTION(BlueprintCallable) void Use() {
    Busy.Increment();
    AsyncTask(ENamedThreads::AnyBackgroundThreadNormalTask, [this] { Busy.Decrement(); });
  }
};

UCLASS()
class URooted : public UObject {
  GENERATED_BODY()
private:
  int32 Count = 0;
  UFUNCTION(BlueprintCallable) void Use() {
    AddToRoot();
    AsyncTask(ENamedThreads::GameThread, [this] {
      ++Count;
      RemoveFromRoot();
    });
  }
};

UCLASS()
class UStrong : public UObject {
  GENERATED_BODY()
private:
  int32 Count = 0;
  UFUNCTION(BlueprintCallable) void Use() {
    AsyncTask(ENamedThreads::GameThread, [this, Keep = TStrongObjectPtr<UStrong>(this)] { ++Count; });
  }
};

UCLASS()
class ALender : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use() {
    UNote *Made = NewObject<UNote>(this);
    Made->AddToRoot();
    AsyncTask(ENamedThreads::GameThread, [Made] {
      ++Made->Count;
      Made->RemoveFromRoot();
    });
  }
};

class FSelfOwned {
  int32 Count = 0;
  void Finish() { delete this; }

public:
  void Start() {
    AsyncTask(ENamedThreads::AnyBackgroundThreadNormalTask, [this] { Finish(); });
  }
};
