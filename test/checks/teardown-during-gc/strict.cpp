// RUN: %check teardown-during-gc %s
// RUN: %check teardown-during-gc %s --strict
// StrictMode adds other gameplay calls, and still allows unbinding and native clean-up.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

DECLARE_MULTICAST_DELEGATE(FOnGone);
void CloseNativeHandle(int32 Handle);

UCLASS()
class UPlaysOn : public UObject {
  GENERATED_BODY()
private:
  FOnGone OnGone;
  UPROPERTY() TObjectPtr<AActor> Marker;
  UPROPERTY() TObjectPtr<USoundBase> Farewell;
  void BeginDestroy() override {
    OnGone.Broadcast();
    // STRICT: :[[@LINE-1]]:12: warning: 'BeginDestroy' calls 'Broadcast' during garbage collection{{.*}}[lifecycle-teardown-during-gc]
    Marker->Destroy();
    // STRICT: :[[@LINE-1]]:13: warning: 'BeginDestroy' calls 'Destroy' during garbage collection
    UGameplayStatics::PlaySoundAtLocation(this, Farewell, FVector());
    // STRICT: :[[@LINE-1]]:23: warning: 'BeginDestroy' calls 'PlaySoundAtLocation' during garbage collection
    Super::BeginDestroy();
  }
};

UCLASS()
class UOnlyReleases : public UObject {
  GENERATED_BODY()
private:
  FOnGone OnGone;
  FTimerHandle Timer;
  int32 Handle = 0;
  void BeginDestroy() override {
    OnGone.RemoveAll(this);
    if (UWorld *World = GetWorld())
      World->GetTimerManager().ClearTimer(Timer);
    CloseNativeHandle(Handle);
    Super::BeginDestroy();
  }
};
