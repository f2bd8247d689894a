// RUN: %check missing-super-call %s
// RUN: %check missing-super-call %s --strict
// Skips that are harmless or often meant need StrictMode.
#include "Engine.h"

UCLASS()
class AClock : public AActor {
  GENERATED_BODY()
public:
  void Tick(float DeltaTime) override { Age += DeltaTime; }
  // STRICT: :[[@LINE-1]]:8: warning: 'Tick' never calls 'Super::Tick'{{.*}}[lifecycle-missing-super-call]
  void OnConstruction(const FTransform &At) override { Age = 0; }
  // STRICT: :[[@LINE-1]]:8: warning: 'OnConstruction' never calls 'Super::OnConstruction'
  float Age = 0;
};

UCLASS()
class AServerClock : public AClock {
  GENERATED_BODY()
  void Tick(float DeltaTime) override {
    if (!HasAuthority())
      return;
      // STRICT: :[[@LINE-1]]:7: warning: 'Tick' returns here without calling 'Super::Tick'
      // STRICT: :[[@LINE-3]]:10: note: when 'HasAuthority()' is false
      // STRICT: :[[@LINE-15]]:8: note: the skipped body is here
    Super::Tick(DeltaTime);
  }
};

UCLASS()
class UScores : public UGameInstanceSubsystem {
  GENERATED_BODY()
  void Initialize(FSubsystemCollectionBase &Collection) override { Super::Initialize(Collection); }
  void Deinitialize() override {}
  // STRICT: :[[@LINE-1]]:8: warning: 'Deinitialize' never calls 'Super::Deinitialize'
};
