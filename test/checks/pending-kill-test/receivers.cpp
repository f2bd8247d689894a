// RUN: %check '*' %s
// Only the engine's methods on a UObject are obsolete.
#include "Engine.h"

UCLASS()
class AParameter : public AActor {
  GENERATED_BODY()
private:
  bool Test(AActor *Other) { return Other->IsPendingKill(); }
  // CHECK: :[[@LINE-1]]:44: warning: 'IsPendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'{{.*}}[lifecycle-pending-kill-test]
};

UCLASS()
class AGetter : public AActor {
  GENERATED_BODY()
private:
  bool Test() { return GetOwner()->IsPendingKill(); }
  // CHECK: :[[@LINE-1]]:36: warning: 'IsPendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'
};

UCLASS()
class UEngineGetter : public UGameplayAbility {
  GENERATED_BODY()
private:
  bool Test() { return GetAbilitySystemComponentFromActorInfo()->IsPendingKill(); }
  // CHECK: :[[@LINE-1]]:66: warning: 'IsPendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'
};

UCLASS()
class AInLambda : public AActor {
  GENERATED_BODY()
private:
  TArray<AActor *> Scores;
  void Test() {
    Scores.RemoveAll([](const AActor *Each) { return Each->IsPendingKill(); });
    // CHECK: :[[@LINE-1]]:60: warning: 'IsPendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'
  }
};

UCLASS()
class ATestsFlag : public AActor {
  GENERATED_BODY()
private:
  bool Test(UObject *Other) { return Other->HasAnyFlags(RF_PendingKill); }
  // CHECK: :[[@LINE-1]]:57: warning: 'RF_PendingKill' is deprecated in Unreal 5 and gone from its later versions; use 'IsValid'
};

UCLASS()
class APending : public AActor {
  GENERATED_BODY()
private:
  bool Test(AActor *Other) { return Other->IsPendingKillPending(); }
};

UCLASS()
class AGraphPin : public AActor {
  GENERATED_BODY()
private:
  bool Test(UEdGraphPin *Pin) { return Pin->IsPendingKill(); }
};

struct FOwnMethodHelper {
  bool IsPendingKill() const { return false; }
};
UCLASS()
class AOwnMethod : public AActor {
  GENERATED_BODY()
private:
  bool Test(FOwnMethodHelper &Other) { return Other.IsPendingKill(); }
};
