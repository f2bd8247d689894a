// RUN: %check '*' %s
// Shutdown and RemoveFromRoot belong in EndPlay.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UPulse : public USCTickableObject {
  GENERATED_BODY()
};

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};

UCLASS()
class ALate : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void Destroyed() override {
    if (Pulse)
      Pulse->Shutdown();
      // CHECK: :[[@LINE-1]]:14: warning: 'Pulse' is shut down only when the actor is destroyed{{.*}}[lifecycle-cleanup-only-on-destroy]
      // CHECK: :[[@LINE-6]]:12: note: 'BeginPlay' sets it up here
    Super::Destroyed();
  }
};

UCLASS()
class AHandler : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
    OnDestroyed.AddDynamic(this, &AHandler::Gone);
  }
  UFUNCTION() void Gone(AActor *Other) {
    if (Pulse)
      Pulse->Shutdown();
      // CHECK: :[[@LINE-1]]:14: warning: 'Pulse' is shut down only when the actor is destroyed
      // CHECK: :[[@LINE-7]]:12: note: 'BeginPlay' sets it up here
  }
};

UCLASS()
class AThorough : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  void Destroyed() override {
    if (Pulse)
      Pulse->Shutdown();
    Super::Destroyed();
  }
};

UCLASS()
class AExplosive : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  void Destroyed() override {
    UE_LOG(LogTemp, Log, TEXT("Boom"));
    Super::Destroyed();
  }
};

UCLASS()
class AWatcher : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UPulse> Pulse;
  void BeginPlay() override {
    Super::BeginPlay();
    Pulse = NewObject<UPulse>(this);
    Pulse->Initialize();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Pulse)
      Pulse->Shutdown();
    Super::EndPlay(Reason);
  }
  UPROPERTY(EditAnywhere) TObjectPtr<AActor> Other;
  UFUNCTION() void Gone(AActor *Object) {
    if (Pulse)
      Pulse->Shutdown();
  }
  UFUNCTION(BlueprintCallable) void Use() { Other->OnDestroyed.AddDynamic(this, &AWatcher::Gone); }
};

UCLASS()
class ARooting : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNote> Note;
  void BeginPlay() override {
    Super::BeginPlay();
    Note = NewObject<UNote>(this);
    Note->AddToRoot();
  }
  void Destroyed() override {
    Note->RemoveFromRoot();
    // CHECK: :[[@LINE-1]]:11: warning: 'Note' leaves the root set only when the actor is destroyed
    // CHECK: :[[@LINE-5]]:11: note: 'BeginPlay' sets it up here
    Super::Destroyed();
  }
};
