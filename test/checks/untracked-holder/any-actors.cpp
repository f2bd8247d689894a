// RUN: %check '*' %s
// Pointers to actors that can die first.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNews : public UGameInstanceSubsystem {
  GENERATED_BODY()
public:
  FSimpleMulticastDelegate OnNews;
};

UCLASS()
class ASpawning : public AActor {
  GENERATED_BODY()
private:
  AActor *Minion = nullptr;
  // CHECK: :[[@LINE-1]]:11: warning: 'Minion' is not a UPROPERTY{{.*}}[lifecycle-untracked-holder]
  // CHECK: :[[@LINE+3]]:12: note: it is given a spawned actor here
  void BeginPlay() override {
    Super::BeginPlay();
    Minion = GetWorld()->SpawnActor<AActor>();
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Minion->SetActorTickEnabled(true);
  }
};

UCLASS()
class AWatching : public AActor {
  GENERATED_BODY()
private:
  TWeakObjectPtr<AActor> Minion;
  void BeginPlay() override {
    Super::BeginPlay();
    Minion = GetWorld()->SpawnActor<AActor>();
  }
};

UCLASS()
class ATrigger : public AActor {
  GENERATED_BODY()
private:
  AActor *Visitor = nullptr;
  // CHECK: :[[@LINE-1]]:11: warning: 'Visitor' is not a UPROPERTY
  // CHECK: :[[@LINE+1]]:66: note: it is given an actor that was hit or overlapped here
  void NotifyActorBeginOverlap(AActor *Other) override { Visitor = Other; }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    if (Visitor)
      Visitor->Destroy();
  }
};

UCLASS()
class AAiming : public AActor {
  GENERATED_BODY()
private:
  AActor *Target = nullptr;
  // PROJECT: :[[@LINE-1]]:11: warning: 'Target' is not a UPROPERTY
  // PROJECT: :[[@LINE+6]]:9: note: it is tested here

public:
  void Aim(AActor *Other) { Target = Other; }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    if (IsValid(Target))
      Target->Destroy();
  }
};

UCLASS()
class AViewing : public AActor {
  GENERATED_BODY()
private:
  AActor *Target = nullptr;

public:
  void Aim(AActor *Other) { Target = Other; }
};

UCLASS()
class UPart : public UActorComponent {
  GENERATED_BODY()
private:
  AActor *Parent = nullptr;
  void BeginPlay() override {
    Super::BeginPlay();
    Parent = GetOwner();
  }
  UFUNCTION(BlueprintCallable) void Use() {
    if (IsValid(Parent))
      Parent->Destroy();
  }
};

UCLASS()
class AReader : public AActor {
  GENERATED_BODY()
private:
  UNews *News = nullptr;
  void BeginPlay() override {
    Super::BeginPlay();
    News = GetGameInstance()->GetSubsystem<UNews>();
  }
  UFUNCTION(BlueprintCallable) void Use() {
    if (IsValid(News))
      News->OnNews.Broadcast();
  }
};

class FDirector {
  AActor *Minion = nullptr;

public:
  void Start(UWorld *World) { Minion = World->SpawnActor<AActor>(); }
};

UCLASS()
class ADeferring : public AActor {
  GENERATED_BODY()
private:
  AActor *Pending = nullptr;
  void BeginPlay() override {
    Super::BeginPlay();
    Pending = GetWorld()->SpawnActorDeferred<AActor>(AActor::StaticClass(), FTransform());
  }
  UFUNCTION(BlueprintCallable) void Use() { Pending->FinishSpawning(FTransform()); }
};

UCLASS()
class AChecking : public AActor {
  GENERATED_BODY()
private:
  AActor *Minion = nullptr;
  TWeakObjectPtr<AActor> Watch;
  void BeginPlay() override {
    Super::BeginPlay();
    Minion = GetWorld()->SpawnActor<AActor>();
    Watch = Minion;
  }
};

// Silent: comparing a pointer does not touch its actor.
UCLASS()
class AOnlyComparing : public AActor {
  GENERATED_BODY()
public:
  bool IsTarget(AActor *Other) const { return Target != nullptr && Other == Target; }

private:
  AActor *Target = nullptr;
  void BeginPlay() override {
    Super::BeginPlay();
    Target = GetWorld()->SpawnActor<AActor>();
  }
};

// Silent: a plain struct's pointer is a view, wherever the struct is kept.
struct FScene {
  AActor *Prop = nullptr;
  void Build(UWorld &World) { Prop = World.SpawnActor<AActor>(); }
  void Strike() { Prop->Destroy(); }
};
static FScene GScene;
void setScene(UWorld &World) { GScene.Prop = World.SpawnActor<AActor>(); }
