// RUN: %check '*' %s
// A contract object's own constructor, and calls that only share the name.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class UStartsItself : public USCTickableObject {
  GENERATED_BODY()
private:
  UStartsItself() { this->Initialize(); }
  // CHECK: :[[@LINE-1]]:27: warning: this object is initialized in the constructor of 'UStartsItself'{{.*}}[lifecycle-initialize-in-constructor]
};

UCLASS()
class UStartsThroughSuper : public USCTickableObject {
  GENERATED_BODY()
private:
  UStartsThroughSuper() { Super::Initialize(); }
  // CHECK: :[[@LINE-1]]:34: warning: this object is initialized in the constructor of 'UStartsThroughSuper'
};

UCLASS()
class UOverloadForwards : public USCTickableObject {
  GENERATED_BODY()
private:
  void Initialize(int32 Count) { USCTickableObject::Initialize(); }
  UOverloadForwards() { Initialize(3); }
  // CHECK: :[[@LINE-1]]:25: warning: this object is initialized in the constructor of 'UOverloadForwards'
  // CHECK: :[[@LINE-3]]:53: note: 'Initialize' is called here
};

UCLASS()
class UOverloadOfItsOwn : public USCTickableObject {
  GENERATED_BODY()
private:
  void Initialize(int32 Count) {}
  UOverloadOfItsOwn() { Initialize(3); }
};

USTRUCT()
struct FPlainSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  FPlainSlot() {}
  FPlainSlot(UPulse *Object) : Pulse(Object) { Pulse->Initialize(); }
};

class FPlainOwner {
  TStrongObjectPtr<UPulse> Pulse;

public:
  FPlainOwner(UWorld *World) : Pulse(NewObject<UPulse>(World)) { Pulse->Initialize(); }
  ~FPlainOwner() { Pulse->Shutdown(); }
};
