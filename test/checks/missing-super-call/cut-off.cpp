// RUN: not lifelint --no-cache %s | FileCheck %s --implicit-check-not=warning:
// What is missing from a half-written function may be the call.
UCLASS()
class ALamp : public AActor {
  GENERATED_BODY()
  void BeginPlay() override;
  void EndPlay(EEndPlayReason::Type Reason) override;
};

void ALamp::BeginPlay() {}
// CHECK: :[[@LINE-1]]:13: warning: 'BeginPlay' never calls 'Super::BeginPlay'

void ALamp::EndPlay(EEndPlayReason::Type Reason) {
  GetOwner()->
