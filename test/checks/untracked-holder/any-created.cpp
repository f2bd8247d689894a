// RUN: %check '*' %s
// The only holder of any UObject that is created, duplicated or loaded.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};

UCLASS()
class ACreating : public AActor {
  GENERATED_BODY()
private:
  UNote *Note = nullptr;
  // CHECK: :[[@LINE-1]]:10: warning: 'Note' is not a UPROPERTY{{.*}}[lifecycle-untracked-holder]
  // CHECK: :[[@LINE+3]]:12: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    Note = NewObject<UNote>(this);
  }
};

UCLASS()
class AReflected : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNote> Note;
  void BeginPlay() override {
    Super::BeginPlay();
    Note = NewObject<UNote>(this);
  }
};

UCLASS()
class ADuplicating : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNote> Note;
  TObjectPtr<UNote> Copy;
  // CHECK: :[[@LINE-1]]:21: warning: 'Copy' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:12: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    Copy = DuplicateObject<UNote>(Note, this);
  }
};

UCLASS()
class ALoading : public AActor {
  GENERATED_BODY()
private:
  UTexture2D *Icon = nullptr;
  // CHECK: :[[@LINE-1]]:15: warning: 'Icon' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:12: note: the object is loaded here
  void BeginPlay() override {
    Super::BeginPlay();
    Icon = LoadObject<UTexture2D>(nullptr, TEXT("/Game/Icon"));
  }
};

UCLASS()
class ACollecting : public AActor {
  GENERATED_BODY()
private:
  TArray<UNote *> Notes;
  // CHECK: :[[@LINE-1]]:19: warning: 'Notes' is not a UPROPERTY
  // CHECK: :[[@LINE+1]]:55: note: the object is created here
  UFUNCTION(BlueprintCallable) void Use() { Notes.Add(NewObject<UNote>(this)); }
};

UCLASS()
class AHidden : public AActor {
  GENERATED_BODY()
private:
  UUserWidget *Hud = nullptr;
  // CHECK: :[[@LINE-1]]:16: warning: 'Hud' is not a UPROPERTY
  // CHECK: :[[@LINE+3]]:11: note: the object is created here
  void BeginPlay() override {
    Super::BeginPlay();
    Hud = CreateWidget<UUserWidget>(GetWorld(), UUserWidget::StaticClass());
  }
};

UCLASS()
class AShown : public AActor {
  GENERATED_BODY()
private:
  UUserWidget *Hud = nullptr;
  void BeginPlay() override {
    Super::BeginPlay();
    Hud = CreateWidget<UUserWidget>(GetWorld(), UUserWidget::StaticClass());
    Hud->AddToViewport();
  }
};

UCLASS()
class ARooted : public AActor {
  GENERATED_BODY()
private:
  USceneComponent *Root;

public:
  ARooted() { Root = CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
};

UCLASS()
class AGrowing : public AActor {
  GENERATED_BODY()
private:
  USceneComponent *Part = nullptr;
  void BeginPlay() override {
    Super::BeginPlay();
    Part = NewObject<USceneComponent>(this);
  }
};

UCLASS()
class AFinding : public AActor {
  GENERATED_BODY()
private:
  UTexture2D *Icon;

public:
  AFinding() {
    static ConstructorHelpers::FObjectFinder<UTexture2D> Found(TEXT("/Game/Icon"));
    Icon = Found.Object;
  }
};

UCLASS()
class ATyped : public AActor {
  GENERATED_BODY()
private:
  UClass *Kind = nullptr;
  void BeginPlay() override {
    Super::BeginPlay();
    Kind = UNote::StaticClass();
  }
};

UCLASS()
class ALazy : public AActor {
  GENERATED_BODY()
private:
  UNote *Note = nullptr;
  UFUNCTION(BlueprintPure) UNote *GetNote() {
    if (!Note)
      Note = NewObject<UNote>(this);
    return Note;
  }
};

UCLASS()
class UOptions : public UDeveloperSettings {
  GENERATED_BODY()
private:
  UTexture2D *Icon = nullptr;

public:
  void Load() { Icon = LoadObject<UTexture2D>(nullptr, TEXT("/Game/Icon")); }
};
