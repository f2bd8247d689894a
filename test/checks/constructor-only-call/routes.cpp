// RUN: %check '*' %s
// The ways in which code that runs after construction reaches a constructor's calls.
#include "Engine.h"

UCLASS()
class AInBeginPlay : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
    // CHECK: :[[@LINE-1]]:5: warning: 'CreateDefaultSubobject' is fatal outside a constructor, and 'BeginPlay' reaches it{{.*}}[lifecycle-constructor-only-call]
  }
};

UCLASS()
class AInConstructor : public AActor {
  GENERATED_BODY()
private:
  AInConstructor() {
    CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
    static ConstructorHelpers::FObjectFinder<UStaticMesh> Finder(TEXT("/Game/Mesh"));
  }
};

UCLASS()
class ULibrary : public UBlueprintFunctionLibrary {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) static void Load() { ConstructorHelpers::FClassFinder<AActor> Finder(TEXT("/Game/Door")); }
  // CHECK: :[[@LINE-1]]:94: warning: 'ConstructorHelpers' is fatal outside a constructor, and 'Load' reaches it
};

UCLASS()
class ASharedHelper : public AActor {
  GENERATED_BODY()
private:
  void Build() { CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
  // CHECK: :[[@LINE-1]]:18: warning: 'CreateDefaultSubobject' is fatal outside a constructor, and 'BeginPlay' reaches it
  // CHECK: :[[@LINE+4]]:5: note: 'Build' is called here
  ASharedHelper() { Build(); }
  void BeginPlay() override {
    Super::BeginPlay();
    Build();
  }
};

UCLASS()
class AConstructorsHelper : public AActor {
  GENERATED_BODY()
private:
  void Build() { CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
  AConstructorsHelper() { Build(); }
};

UCLASS()
class ANothingCalls : public AActor {
  GENERATED_BODY()
private:
  void Build() { CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
};

UCLASS()
class AEarlyOnly : public AActor {
  GENERATED_BODY()
private:
  void Build(bool bEarly) {
    if (bEarly)
      CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
  }
  AEarlyOnly() { Build(true); }
  void BeginPlay() override {
    Super::BeginPlay();
    Build(false);
  }
};

UCLASS()
class AAlreadyBuilt : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<USceneComponent> Root;
  void Build() {
    if (!Root)
      Root = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
  }
  AAlreadyBuilt() { Build(); }
  void BeginPlay() override {
    Super::BeginPlay();
    Build();
  }
};

UCLASS()
class AAfterConstructor : public AActor {
  GENERATED_BODY()
private:
  void PostInitProperties() override {
    Super::PostInitProperties();
    CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
    // CHECK: :[[@LINE-1]]:5: warning: 'CreateDefaultSubobject' is fatal outside a constructor, and 'PostInitProperties' reaches it
  }
};

UCLASS()
class AStructInConstructor : public AActor {
  GENERATED_BODY()
private:
  AStructInConstructor() {
    struct FStatics {
      ConstructorHelpers::FObjectFinder<UStaticMesh> Mesh;
      FStatics() : Mesh(TEXT("/Game/Mesh")) {}
    };
    static FStatics Statics;
  }
};

struct FMeshFinders {
  ConstructorHelpers::FObjectFinder<UStaticMesh> Mesh;
  FMeshFinders() : Mesh(TEXT("/Game/Mesh")) {}
};
UCLASS()
class AStructInPlay : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    static FMeshFinders Statics;
    // CHECK: :[[@LINE-1]]:25: warning: 'ConstructorHelpers' is fatal outside a constructor, and 'BeginPlay' reaches it
  }
};

UCLASS()
class ATemporary : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    UStaticMesh *Mesh = ConstructorHelpers::FObjectFinder<UStaticMesh>(TEXT("/Game/Mesh")).Object;
    // CHECK: :[[@LINE-1]]:45: warning: 'ConstructorHelpers' is fatal outside a constructor, and 'BeginPlay' reaches it
  }
};

using FMeshFinder = ConstructorHelpers::FObjectFinder<UStaticMesh>;
UCLASS()
class AAlias : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    FMeshFinder Finder(TEXT("/Game/Mesh"));
    // CHECK: :[[@LINE-1]]:17: warning: 'ConstructorHelpers' is fatal outside a constructor, and 'BeginPlay' reaches it
  }
};

UCLASS()
class AOverridesBase : public AActor {
  GENERATED_BODY()
public:
  virtual void Build() {}
  void BeginPlay() override {
    Super::BeginPlay();
    Build();
  }
};
UCLASS()
class AOverrides : public AOverridesBase {
  GENERATED_BODY()
private:
  void Build() override { CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
  // CHECK: :[[@LINE-1]]:27: warning: 'CreateDefaultSubobject' is fatal outside a constructor, and 'BeginPlay' reaches it
  // CHECK: :[[@LINE-9]]:5: note: 'Build' is called here
};

UCLASS()
class AFromTimer : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Handle;
  void Build() { CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
  // CHECK: :[[@LINE-1]]:18: warning: 'CreateDefaultSubobject' is fatal outside a constructor, and 'Build' reaches it
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Handle, this, &AFromTimer::Build, 1.f);
  }
};

UCLASS()
class AFromLambda : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimerForNextTick(
        FTimerDelegate::CreateWeakLambda(this, [this] { CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }));
        // CHECK: :[[@LINE-1]]:57: warning: 'CreateDefaultSubobject' is fatal outside a constructor, and a callback reaches it
  }
};

UCLASS()
class ASpawnsAnotherBase : public AActor {
  GENERATED_BODY()
public:
  ASpawnsAnotherBase() { CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
};
UCLASS()
class ASpawnsAnother : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorld()->SpawnActor<ASpawnsAnotherBase>();
  }
};

struct FOwnMethodHelper {
  void CreateDefaultSubobject(int32 Key) {}
};
UCLASS()
class AOwnMethod : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    FOwnMethodHelper Helper;
    Helper.CreateDefaultSubobject(1);
  }
};
