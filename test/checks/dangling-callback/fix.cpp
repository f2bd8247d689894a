// RUN: %check dangling-callback %s --fix
// The weak form, where it is exact.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class AMine : public AActor {
  GENERATED_BODY()
public:
  void Arm(AActor *Target) {
    FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:32: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown{{.*}}[lifecycle-dangling-callback]
    // CHECK: :[[@LINE-2]]:53: note: the pointer is used here
    // FIXED: FCoreDelegates::OnEndFrame.AddWeakLambda(this, [this] { ++Count; });
    GetWorldTimerManager().SetTimer(Fuse, [this] { ++Count; }, 1.f, false);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:54: note: the pointer is used here
    // FIXED: SetTimer(Fuse, FTimerDelegate::CreateWeakLambda(this, [this] { ++Count; }), 1.f, false);
    FTimerDelegate Blink;
    Blink.BindLambda([this] { ++Count; });
    // FIXED: Blink.BindWeakLambda(this, [this] { ++Count; });
    GetWorldTimerManager().SetTimerForNextTick(Blink);
    // CHECK: :[[@LINE-1]]:28: warning: this timer uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-4]]:33: note: the pointer is used here

    // A weak binding would not vouch for the target.
    FCoreDelegates::OnBeginFrame.AddLambda([this, Target] { Target->SetOwner(this); });
    // CHECK: :[[@LINE-1]]:34: warning: this binding to 'OnBeginFrame' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:78: note: the pointer is used here
    // FIXED: FCoreDelegates::OnBeginFrame.AddLambda([this, Target] {
    // AFTER: warning: this binding to 'OnBeginFrame' uses a raw 'this'
    // AFTER: note: the pointer is used here
  }

private:
  FTimerHandle Fuse;
  int32 Count = 0;
};
