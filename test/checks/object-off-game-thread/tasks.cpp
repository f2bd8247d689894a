// RUN: %check '*' %s
// The innermost task decides which thread creates the object.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};

UCLASS()
class ABackground : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    AsyncTask(ENamedThreads::AnyBackgroundThreadNormalTask, [] { NewObject<UNote>(); });
    // CHECK: :[[@LINE-1]]:66: warning: 'NewObject' runs off the game thread{{.*}}[lifecycle-object-off-game-thread]
  }
};

UCLASS()
class APooled : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    Async(EAsyncExecution::ThreadPool, [] { NewObject<UNote>(); });
    // CHECK: :[[@LINE-1]]:45: warning: 'NewObject' runs off the game thread
  }
};

UCLASS()
class AMainThread : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    Async(EAsyncExecution::TaskGraphMainThread, [] { NewObject<UNote>(); });
  }
};

UCLASS()
class AHopping : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    Async(EAsyncExecution::Thread, [] { AsyncTask(ENamedThreads::GameThread, [] { NewObject<UNote>(); }); });
  }
};

UCLASS()
class AHoppingAway : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    AsyncTask(ENamedThreads::GameThread,
              [] { AsyncTask(ENamedThreads::AnyBackgroundThreadNormalTask, [] { NewObject<UNote>(); }); });
              // CHECK: :[[@LINE-1]]:81: warning: 'NewObject' runs off the game thread
  }
};

UCLASS()
class ANamed : public AActor {
  GENERATED_BODY()
private:
  static void Bake() { NewObject<UNote>(); }
  // CHECK: :[[@LINE-1]]:24: warning: 'NewObject' runs off the game thread
  void BeginPlay() override {
    Super::BeginPlay();
    Async(EAsyncExecution::Thread, &ANamed::Bake);
  }
};

UCLASS()
class ALaunching : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    UE::Tasks::Launch(UE_SOURCE_LOCATION, [] { NewObject<UNote>(); });
    // CHECK: :[[@LINE-1]]:48: warning: 'NewObject' runs off the game thread
  }
};

UCLASS()
class AParallel : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    ParallelFor(4, [this](int32) { NewObject<UNote>(this); });
    // CHECK: :[[@LINE-1]]:36: warning: 'NewObject' runs off the game thread
  }
};

UCLASS()
class ASerial : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    ParallelFor(4, [this](int32) { NewObject<UNote>(this); }, EParallelForFlags::ForceSingleThread);
  }
};

UCLASS()
class AGuardedParallel : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    FGCScopeGuard Guard;
    ParallelFor(4, [](int32) { NewObject<UNote>(); });
  }
};

UCLASS()
class ANestedParallel : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    Async(EAsyncExecution::Thread, [] { ParallelFor(4, [](int32) { NewObject<UNote>(); }); });
    // CHECK: :[[@LINE-1]]:68: warning: 'NewObject' runs off the game thread
  }
};

UCLASS()
class AAsking : public AActor {
  GENERATED_BODY()
private:
  static void Bake() {
    if (IsInGameThread())
      NewObject<UNote>();
  }
  void BeginPlay() override {
    Super::BeginPlay();
    AsyncTask(ENamedThreads::AnyBackgroundThreadNormalTask, [] { Bake(); });
  }
};

UCLASS()
class AGuarded : public AActor {
  GENERATED_BODY()
private:
  static void Bake() { NewObject<UNote>(); }
  void BeginPlay() override {
    Super::BeginPlay();
    AsyncTask(ENamedThreads::AnyBackgroundThreadNormalTask, [] {
      FGCScopeGuard Guard;
      Bake();
    });
  }
};

UCLASS()
class AUnknown : public AActor {
  GENERATED_BODY()
private:
  void Start(ENamedThreads::Type Thread) {
    AsyncTask(Thread, [] { NewObject<UNote>(); });
  }
};
