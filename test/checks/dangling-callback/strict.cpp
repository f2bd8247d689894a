// RUN: %check dangling-callback %s
// RUN: %check dangling-callback %s --strict
// Bindings whose broadcaster may well end first.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class ADoor : public AActor {
  GENERATED_BODY()
public:
  FSimpleMulticastDelegate OnOpened;
};

UCLASS()
class AGuard : public AActor {
  GENERATED_BODY()
public:
  void Watch(ADoor *Door) {
    Door->OnOpened.AddLambda([this] { ++Count; });
    // STRICT: :[[@LINE-1]]:20: warning: this binding to 'OnOpened' uses a raw 'this' and is not removed on teardown{{.*}}[lifecycle-dangling-callback]
    // STRICT: :[[@LINE-2]]:41: note: the pointer is used here
    OnAlerted.AddLambda([this] { ++Count; });
  }
  void Report() {
    UWorld *World = GetWorld();
    AsyncTask(ENamedThreads::GameThread, [World] { World->GetTimerManager(); });
    // STRICT: :[[@LINE-1]]:5: warning: this task uses a raw 'World'
    // STRICT: :[[@LINE-2]]:52: note: the pointer is used here
  }

private:
  FSimpleMulticastDelegate OnAlerted;
  int32 Count = 0;
};

// It lives as long as the module that holds it.
struct FMeter {
  void Sample() {}
  void Start() {
    FCoreDelegates::OnEndFrame.AddRaw(this, &FMeter::Sample);
    // STRICT: :[[@LINE-1]]:32: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
  }
};

class FToolsModule : public IModuleInterface {
  void Refresh() {}
  void StartupModule() override {
    FCoreDelegates::OnEndFrame.AddRaw(this, &FToolsModule::Refresh);
    // STRICT: :[[@LINE-1]]:32: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
    FCoreDelegates::OnBeginFrame.AddRaw(this, &FToolsModule::Refresh);
  }
  void ShutdownModule() override { FCoreDelegates::OnBeginFrame.RemoveAll(this); }
  FMeter Meter;
};
