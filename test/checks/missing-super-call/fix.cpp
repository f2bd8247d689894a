// RUN: %check missing-super-call %s --fix
// The call goes first in a setup, last in a teardown, before the return that skips it, or in place of a wrong one.
#include "Engine.h"

UCLASS()
class ALamp : public AActor {
  GENERATED_BODY()
  void BeginPlay() override {
  // CHECK: :[[@LINE-1]]:8: warning: 'BeginPlay' never calls 'Super::BeginPlay'{{.*}}[lifecycle-missing-super-call]
    bLit = true;
  }
  // FIXED-LABEL: class ALamp
  // FIXED: Super::BeginPlay();
  // FIXED: bLit = true;

  void EndPlay(EEndPlayReason::Type Why) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'EndPlay' never calls 'Super::EndPlay'
    bLit = false;
  }
  // FIXED: bLit = false;
  // FIXED: Super::EndPlay(Why);

  void Destroyed() override {
    if (!bLit) {
      return;
      // CHECK: :[[@LINE-1]]:7: warning: 'Destroyed' returns here without calling 'Super::Destroyed'
      // CHECK: :[[@LINE-3]]:10: note: when 'bLit' is false
    }
    Super::Destroyed();
  }
  // FIXED: if (!bLit) {
  // FIXED: Super::Destroyed();
  // FIXED: return;

  void BeginDestroy() override { Super::FinishDestroy(); }
  // CHECK: :[[@LINE-1]]:41: warning: 'BeginDestroy' calls 'Super::FinishDestroy' instead of 'Super::BeginDestroy'
  // FIXED: void BeginDestroy() override { Super::BeginDestroy(); }

  bool bLit = false;
};
