// RUN: %check dangling-callback %s --hosts engine-free
// An object made on a worker is kept until its Async flag is cleared.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};
void Publish(UNote *Made) {
  AsyncTask(ENamedThreads::GameThread, [Made] { Made->ClearInternalFlags(EInternalObjectFlags::Async); });
}

void Count(UNote *Borrowed) {
  AsyncTask(ENamedThreads::GameThread, [Borrowed] { ++Borrowed->Count; });
  // CHECK: :[[@LINE-1]]:3: warning: this task uses a raw 'Borrowed'{{.*}}[lifecycle-dangling-callback]
  // CHECK: :[[@LINE-2]]:55: note: the pointer is used here
}
