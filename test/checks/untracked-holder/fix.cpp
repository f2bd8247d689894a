// RUN: %check untracked-holder %s --fix
// The fix is offered only where Unreal Header Tool accepts the result and the code still compiles.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

USTRUCT()
struct FSlot {
  GENERATED_BODY()
  UPROPERTY() TObjectPtr<UPulse> Pulse;
};

UCLASS()
class AFixable : public AActor {
  GENERATED_BODY()
private:
  UPulse *Raw = nullptr;
  // CHECK: :[[@LINE-1]]:11: warning: 'Raw' is not a UPROPERTY{{.*}}[lifecycle-untracked-holder]
  // CHECK: :[[@LINE+25]]:11: note: the object is created here
  // FIXED: UPROPERTY(){{$}}
  // FIXED-NEXT: TObjectPtr<UPulse> Raw = nullptr;
  TObjectPtr<UPulse> Wrapped;
  // CHECK: :[[@LINE-1]]:22: warning: 'Wrapped' is not a UPROPERTY
  // CHECK: :[[@LINE+21]]:15: note: the object is created here
  // FIXED: UPROPERTY(){{$}}
  // FIXED-NEXT: TObjectPtr<UPulse> Wrapped;
  TArray<UPulse *> Many;
  // CHECK: :[[@LINE-1]]:20: warning: 'Many' is not a UPROPERTY
  // CHECK: :[[@LINE+17]]:14: note: the object is created here
  // FIXED: UPROPERTY(){{$}}
  // FIXED-NEXT: TArray<TObjectPtr<UPulse>> Many;
  FSlot Slot;
  // CHECK: :[[@LINE-1]]:9: warning: 'Slot' is not a UPROPERTY
  // CHECK: :[[@LINE+13]]:18: note: the object is created here
  // FIXED: UPROPERTY(){{$}}
  // FIXED-NEXT: FSlot Slot;
  UPulse *Addressed;
  // CHECK: :[[@LINE-1]]:11: warning: 'Addressed' is not a UPROPERTY
  // CHECK: :[[@LINE+9]]:17: note: the object is created here
  // FIXED: UPROPERTY(){{$}}
  // FIXED-NEXT: UPulse *Addressed;

  void BeginPlay() override {
    Raw = NewObject<UPulse>(this);
    Wrapped = NewObject<UPulse>(this);
    Many.Add(NewObject<UPulse>(this));
    Slot.Pulse = NewObject<UPulse>(this);
    Addressed = NewObject<UPulse>(this);
    UPulse *&NeedsRawPointer = Addressed;
  }
};

UCLASS()
class AUnfixable : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TWeakObjectPtr<UPulse> Weak;
  // CHECK: :[[@LINE-1]]:38: warning: 'Weak' is a weak pointer
  // CHECK: :[[@LINE+17]]:12: note: the object is created here
  // AFTER: warning: 'Weak'
  // AFTER: note:
  static inline UPulse *Shared;
  // CHECK: :[[@LINE-1]]:25: warning: 'Shared' is a static
  // CHECK: :[[@LINE+13]]:14: note: the object is created here
  // AFTER: warning: 'Shared'
  // AFTER: note:
#if WITH_EDITOR
  UPulse *EditorOnly;
  // CHECK: :[[@LINE-1]]:11: warning: 'EditorOnly' is not a UPROPERTY
  // CHECK: :[[@LINE+8]]:18: note: the object is created here
  // AFTER: warning: 'EditorOnly'
  // AFTER: note:
#endif

  void BeginPlay() override {
    Weak = NewObject<UPulse>(this);
    Shared = NewObject<UPulse>(this);
    EditorOnly = NewObject<UPulse>(this);
  }
};
