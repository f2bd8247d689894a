// RUN: %check stale-after-streaming %s
// RUN: %check stale-after-streaming %s --strict
// A dynamic binding that a second BeginPlay adds again.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FSignal);

UCLASS()
class ABell : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    OnRung.AddDynamic(this, &ABell::React);
    // STRICT: :[[@LINE-1]]:12: warning: this binding is never removed{{.*}}[lifecycle-stale-after-streaming]
    OnMuted.AddUniqueDynamic(this, &ABell::React);
    OnMoved.AddDynamic(this, &ABell::React);
    if (!OnCracked.IsBound())
      OnCracked.AddDynamic(this, &ABell::React);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    OnMoved.RemoveDynamic(this, &ABell::React);
    Super::EndPlay(Reason);
  }
  UFUNCTION() void React() {}
  FSignal OnRung, OnMuted, OnMoved, OnCracked;
};
