// RUN: %check untracked-holder %s
// RUN: %check untracked-holder %s --strict
// StrictMode needs no evidence.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class ATurret : public AActor {
  GENERATED_BODY()
private:
  AActor *Target = nullptr;
  // STRICT: :[[@LINE-1]]:11: warning: 'Target' is hidden from the collector{{.*}}[lifecycle-untracked-holder]
  UPROPERTY() AActor *Raw = nullptr;
  // STRICT: :[[@LINE-1]]:23: warning: 'Raw' is a raw UPROPERTY pointer
  UPROPERTY() TObjectPtr<AActor> Tracked;
  TWeakObjectPtr<AActor> Watched;
};
