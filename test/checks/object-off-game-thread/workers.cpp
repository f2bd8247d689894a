// RUN: %check '*' %s
// Creation that a runnable reaches.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};

class FBaker : public FRunnable {
  void Bake() { NewObject<UNote>(); }
  uint32 Run() override {
    Bake();
    // CHECK: :[[@LINE-1]]:5: warning: 'NewObject' runs off the game thread{{.*}}[lifecycle-object-off-game-thread]
    // CHECK: :[[@LINE-4]]:17: note: the object is created here
    return 0;
  }
};

class FGuarded : public FRunnable {
  uint32 Run() override {
    FGCScopeGuard Guard;
    NewObject<UNote>();
    return 0;
  }
};

class FGuardEnded : public FRunnable {
  uint32 Run() override {
    {
      FGCScopeGuard Guard;
    }
    NewObject<UNote>();
    // CHECK: :[[@LINE-1]]:5: warning: 'NewObject' runs off the game thread
    return 0;
  }
};

class FHopping : public FRunnable {
  uint32 Run() override {
    AsyncTask(ENamedThreads::GameThread, [] { NewObject<UNote>(); });
    return 0;
  }
};

class FHelperHopping : public FRunnable {
  static void OnGame(TFunction<void()> Work) {
    AsyncTask(ENamedThreads::GameThread, [Work] { Work(); });
  }
  uint32 Run() override {
    OnGame([] { NewObject<UNote>(); });
    return 0;
  }
};

class FPrepared : public FRunnable {
public:
  FPrepared() { NewObject<UNote>(); }
  uint32 Run() override { return 0; }
};

class FUnrelated {
public:
  uint32 Run() {
    NewObject<UNote>();
    return 0;
  }
};
