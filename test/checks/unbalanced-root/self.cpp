// RUN: %check '*' %s
// BeginDestroy never comes for an object that has rooted itself.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UJob : public UObject {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use() { AddToRoot(); }
  // PROJECT: :[[@LINE-1]]:45: warning: this object is added to the root set and nothing removes it{{.*}}[lifecycle-unbalanced-root]
  void BeginDestroy() override {
    RemoveFromRoot();
    Super::BeginDestroy();
  }
};
UCLASS()
class UFinishingJob : public UObject {
  GENERATED_BODY()
public:
  UFUNCTION() void Start() { AddToRoot(); }
  UFUNCTION() void Finish() { RemoveFromRoot(); }
};
