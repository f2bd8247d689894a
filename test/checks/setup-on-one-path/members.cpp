// RUN: %check '*' %s
// An actor gets PostActorCreated or PostLoad, never both.
#include "Engine.h"

UCLASS()
class AOnlySpawned : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void PostActorCreated() override {
    Super::PostActorCreated();
    Cache = NewObject<UDataAsset>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Cache' is set only in 'PostActorCreated'{{.*}}[lifecycle-setup-on-one-path]
    // CHECK: :[[@LINE+4]]:12: note: it is used here with no test
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class ASavedWithLevel : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  void PostActorCreated() override {
    Super::PostActorCreated();
    Cache = NewObject<UDataAsset>(this);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class AOnlyLoaded : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Cache' is set only in 'PostLoad'
    // CHECK: :[[@LINE+4]]:12: note: it is used here with no test
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class ABothPaths : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void Build() { Cache = NewObject<UDataAsset>(this); }
  void PostActorCreated() override {
    Super::PostActorCreated();
    Build();
  }
  void PostLoad() override {
    Super::PostLoad();
    Build();
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class ATested : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    if (Cache)
      Cache->GetName();
  }
};

UCLASS()
class AOnlyAsserted : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Cache' is set only in 'PostLoad'
    // CHECK: :[[@LINE+4]]:5: note: it is used here with no test
  }
  void BeginPlay() override {
    Super::BeginPlay();
    check(Cache);
    Cache->GetName();
  }
};

UCLASS()
class ATransientObject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  void PostActorCreated() override {
    Super::PostActorCreated();
    Cache = NewObject<UDataAsset>(this, NAME_None, RF_Transient);
    // CHECK: :[[@LINE-1]]:5: warning: 'Cache' is set only in 'PostActorCreated'
    // CHECK: :[[@LINE+4]]:12: note: it is used here with no test
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class AMadeOnDemand : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    if (!Cache)
      Cache = NewObject<UDataAsset>(this);
    Cache->GetName();
  }
};

UCLASS()
class ATestsReadyFlag : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  bool bReady = false;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
    bReady = true;
  }
  void BeginPlay() override {
    Super::BeginPlay();
    if (bReady)
      Cache->GetName();
  }
};

UCLASS()
class ATestsSetting : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  UPROPERTY(EditAnywhere) bool bShow = true;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Cache' is set only in 'PostLoad'
    // CHECK: :[[@LINE+5]]:14: note: it is used here with no test
  }
  void BeginPlay() override {
    Super::BeginPlay();
    if (bShow)
      Cache->GetName();
  }
};

UCLASS()
class AUsedInHelper : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void Show() { Cache->GetName(); }
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Cache' is set only in 'PostLoad'
    // CHECK: :[[@LINE+5]]:5: note: 'Show' is called here
    // CHECK: :[[@LINE-6]]:24: note: it is used here with no test
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Show();
  }
};

struct FClearedAtEndHelper {
  int32 Count;
};
UCLASS()
class AClearedAtEnd : public AActor {
  GENERATED_BODY()
private:
  TUniquePtr<FClearedAtEndHelper> Grid;
  void PostLoad() override {
    Super::PostLoad();
    Grid = MakeUnique<FClearedAtEndHelper>();
    // CHECK: :[[@LINE-1]]:5: warning: 'Grid' is set only in 'PostLoad'
    // CHECK: :[[@LINE+4]]:11: note: it is used here with no test
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    Grid->Count = 1;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Grid.Reset();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AUsedInSubclassBase : public AActor {
  GENERATED_BODY()
protected:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
    // PROJECT: :[[@LINE-1]]:5: warning: 'Cache' is set only in 'PostLoad'
    // PROJECT: :[[@LINE+9]]:12: note: it is used here with no test
  }
};
UCLASS()
class AUsedInSubclass : public AUsedInSubclassBase {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class ASubclassMakesTooBase : public AActor {
  GENERATED_BODY()
protected:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
  }
};
UCLASS()
class ASubclassMakesToo : public ASubclassMakesTooBase {
  GENERATED_BODY()
private:
  void PostActorCreated() override {
    Super::PostActorCreated();
    Cache = NewObject<UDataAsset>(this);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class AAlsoOnConstruction : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(Transient) TObjectPtr<UDataAsset> Cache;
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
  }
  void OnConstruction(const FTransform &At) override {
    Super::OnConstruction(At);
    Cache = NewObject<UDataAsset>(this);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class ASetInEditor : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY(EditAnywhere) TObjectPtr<UDataAsset> Cache;
  void PostLoad() override {
    Super::PostLoad();
    if (!Cache)
      Cache = NewObject<UDataAsset>(this);
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache->GetName();
  }
};

UCLASS()
class AMigrates : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() int32 Old;
  UPROPERTY() int32 Health;
  void PostLoad() override {
    Super::PostLoad();
    Health = Old;
  }
  void BeginPlay() override {
    Super::BeginPlay();
    Health += 1;
  }
};
