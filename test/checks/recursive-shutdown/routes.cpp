// RUN: %check '*' %s
// The ways back to the object's own Shutdown, and calls that lead elsewhere.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class UThroughHelper : public USCTickableObject {
  GENERATED_BODY()
private:
  void Finish() { Shutdown(); }
  void ReceiveShutdown_Implementation() override { Finish(); }
  // CHECK: :[[@LINE-1]]:52: warning: the object still counts as initialized in its Shutdown event{{.*}}[lifecycle-recursive-shutdown]
  // CHECK: :[[@LINE-3]]:19: note: 'Shutdown' is called here
};

UCLASS()
class UThroughAlias : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveShutdown_Implementation() override {
    USCTickableObject *Self = this;
    Self->Shutdown();
    // CHECK: :[[@LINE-1]]:11: warning: the object still counts as initialized in its Shutdown event
  }
};

UCLASS()
class UCallsParentShutdown : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveShutdown_Implementation() override { Super::Shutdown(); }
  // CHECK: :[[@LINE-1]]:59: warning: the object still counts as initialized in its Shutdown event
};

UCLASS()
class UCallsParentEvent : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveShutdown_Implementation() override { Super::ReceiveShutdown_Implementation(); }
};

UCLASS()
class UOverridesBase : public UPulse {
  GENERATED_BODY()
protected:
  virtual void Done() {}
  void ReceiveShutdown_Implementation() override { Done(); }
  // CHECK: :[[@LINE-1]]:52: warning: the object still counts as initialized in its Shutdown event
  // CHECK: :[[@LINE+6]]:26: note: 'Shutdown' is called here
};
UCLASS()
class UOverrides : public UOverridesBase {
  GENERATED_BODY()
private:
  void Done() override { Shutdown(); }
};

class UManagedPulse;
UCLASS()
class UManagedManager : public UObject {
  GENERATED_BODY()
public:
  void Drop(UPulse *Object) { Object->Shutdown(); }
};
UCLASS()
class UManagedPulse : public UPulse {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UManagedManager> Manager;
  void ReceiveShutdown_Implementation() override { Manager->Drop(this); }
  // CHECK: :[[@LINE-1]]:61: warning: the object still counts as initialized in its Shutdown event
  // CHECK: :[[@LINE-9]]:39: note: 'Shutdown' is called here
};

class UListedPulse;
UCLASS()
class UListedManager : public UObject {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UPulse>> Pulses;

public:
  void Drop(UPulse *Object) {
    if (Pulses.Remove(Object) > 0)
      Object->Shutdown();
  }
};
UCLASS()
class UListedPulse : public UPulse {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UListedManager> Manager;
  void ReceiveShutdown_Implementation() override { Manager->Drop(this); }
};

UCLASS()
class UStopsLater : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveShutdown_Implementation() override {
    GetWorld()->GetTimerManager().SetTimerForNextTick(FTimerDelegate::CreateWeakLambda(this, [this] { Shutdown(); }));
  }
};

UCLASS()
class UStopsNext : public USCTickableObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UStopsNext> Next;
  void ReceiveShutdown_Implementation() override {
    if (Next)
      Next->Shutdown();
  }
};

UCLASS()
class UStopsFromOtherEvents : public USCTickableObject {
  GENERATED_BODY()
private:
  void ReceiveInitialize_Implementation() override {
    if (!GetOuter())
      Shutdown();
  }
  void ReceiveTick_Implementation(float DeltaTime) override { Shutdown(); }
};

UCLASS()
class UOverloadOfItsOwn : public USCTickableObject {
  GENERATED_BODY()
private:
  void Shutdown(int32 Why) {}
  void ReceiveShutdown_Implementation() override { Shutdown(1); }
};
