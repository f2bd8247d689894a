// RUN: %check '*' %s
// Braces put the object into a member without naming it.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};

struct FFilingSlot {
  UObject *Object;
};
UCLASS()
class AFiling : public AActor {
  GENERATED_BODY()
private:
  TArray<FFilingSlot> Slots;
  UFUNCTION(BlueprintCallable) void Use() {
    UNote *Made = NewObject<UNote>(this);
    Made->AddToRoot();
    Slots.Add({Made});
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    for (FFilingSlot &Slot : Slots)
      Slot.Object->RemoveFromRoot();
    Super::EndPlay(Reason);
  }
};
