// RUN: %check '*' %s
// The object is still initialized in its Shutdown event, so only a guard of its own ends the recursion.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UUnguarded : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveShutdown_Implementation() override { Shutdown(); }
  // CHECK: :[[@LINE-1]]:52: warning: the object still counts as initialized in its Shutdown event{{.*}}[lifecycle-recursive-shutdown]
};

UCLASS()
class UTestsInitialized : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveShutdown_Implementation() override {
    if (IsInitialized())
      Shutdown();
      // CHECK: :[[@LINE-1]]:7: warning: the object still counts as initialized in its Shutdown event
  }
};

UCLASS()
class UTestsSetting : public USCTickableObject {
  GENERATED_BODY()
private:
  UPROPERTY(EditAnywhere) bool bEnabled;
  void ReceiveShutdown_Implementation() override {
    if (bEnabled)
      Shutdown();
      // CHECK: :[[@LINE-1]]:7: warning: the object still counts as initialized in its Shutdown event
  }
};

UCLASS()
class USetsFlagTooLate : public USCTickableObject {
  GENERATED_BODY()
private:
  bool bStopping = false;
  void ReceiveShutdown_Implementation() override {
    if (bStopping)
      return;
    Shutdown();
    // CHECK: :[[@LINE-1]]:5: warning: the object still counts as initialized in its Shutdown event
    bStopping = true;
  }
};

UCLASS()
class USetsFlag : public USCTickableObject {
  GENERATED_BODY()
private:
  bool bStopping = false;
  void ReceiveShutdown_Implementation() override {
    if (bStopping)
      return;
    bStopping = true;
    Shutdown();
  }
};

UCLASS()
class USetsFlagInHelper : public USCTickableObject {
  GENERATED_BODY()
private:
  bool bStopping = false;

public:
  void Finish() {
    if (bStopping)
      return;
    bStopping = true;
    Shutdown();
  }
  void ReceiveShutdown_Implementation() override { Finish(); }
};

UCLASS()
class UGuardsValue : public USCTickableObject {
  GENERATED_BODY()
private:
  bool bStopping = false;
  void ReceiveShutdown_Implementation() override {
    if (bStopping)
      return;
    TGuardValue<bool> Guard(bStopping, true);
    Shutdown();
  }
};

UCLASS()
class UClearsPointer : public USCTickableObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<AActor> Target;
  void ReceiveShutdown_Implementation() override {
    if (Target) {
      Target = nullptr;
      Shutdown();
    }
  }
};
