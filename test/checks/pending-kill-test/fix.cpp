// RUN: %check pending-kill-test %s --fix
#include "Engine.h"

UCLASS()
class ATurret : public AActor {
  GENERATED_BODY()
  bool IsGone() const { return IsPendingKill(); }
  // CHECK: :[[@LINE-1]]:32: warning: 'IsPendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'{{.*}}[lifecycle-pending-kill-test]
  // FIXED: bool IsGone() const { return !IsValid(this); }
  bool HasTarget() const { return Target && !Target->IsPendingKill(); }
  // CHECK: :[[@LINE-1]]:54: warning: 'IsPendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'
  // FIXED: return Target && IsValid(Target); }
  bool LostAlly() const { return Ally->IsPendingKillOrUnreachable(); }
  // CHECK: :[[@LINE-1]]:40: warning: 'IsPendingKillOrUnreachable' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'
  // FIXED: return !IsValid(Ally.Get()); }
  static bool IsDead(const UObject &Object) { return Object.IsPendingKill(); }
  // CHECK: :[[@LINE-1]]:61: warning: 'IsPendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'
  // FIXED: return !IsValid(&Object); }
  void Drop() { Target->MarkPendingKill(); }
  // CHECK: :[[@LINE-1]]:25: warning: 'MarkPendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'MarkAsGarbage'
  // FIXED: void Drop() { Target->MarkAsGarbage(); }

  UPROPERTY() TObjectPtr<AActor> Target;
  TWeakObjectPtr<AActor> Ally;
};
