// RUN: %check '*' %s
// A cluster's references are gathered once, when it forms.
#include "Engine.h"

UCLASS()
class AOverridesHook : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeInCluster() const override { return true; }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache = NewObject<UDataAsset>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Cache' gets a new object after its owner's cluster has formed{{.*}}[lifecycle-cluster-gains-reference]
    // CHECK: :[[@LINE-5]]:42: note: the class opts into clusters here
  }
};

UCLASS()
class ASetsFlag : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  ASetsFlag() { bCanBeInCluster = true; }
  UFUNCTION(BlueprintCallable) void Use() { Cache = NewObject<UDataAsset>(this); }
  // CHECK: :[[@LINE-1]]:45: warning: 'Cache' gets a new object after its owner's cluster has formed
  // CHECK: :[[@LINE-3]]:17: note: the class opts into clusters here
};

UCLASS()
class UClusterRoot : public UObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeClusterRoot() const override { return true; }
  UFUNCTION(BlueprintCallable) void Use() { Cache = NewObject<UDataAsset>(this); }
  // CHECK: :[[@LINE-1]]:45: warning: 'Cache' gets a new object after its owner's cluster has formed
  // CHECK: :[[@LINE-3]]:44: note: the class opts into clusters here
};

UCLASS()
class ANotClustered : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  void BeginPlay() override {
    Super::BeginPlay();
    Cache = NewObject<UDataAsset>(this);
  }
};

UCLASS()
class AHookSaysNo : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  AHookSaysNo() { bCanBeInCluster = true; }
  bool CanBeInCluster() const override { return false; }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache = NewObject<UDataAsset>(this);
  }
};

UCLASS()
class ABaseHookSaysYesBase : public AActor {
  GENERATED_BODY()
public:
  bool CanBeInCluster() const override { return true; }
};
UCLASS()
class ABaseHookSaysYes : public ABaseHookSaysYesBase {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  ABaseHookSaysYes() { bCanBeInCluster = false; }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache = NewObject<UDataAsset>(this);
    // CHECK: :[[@LINE-1]]:5: warning: 'Cache' gets a new object after its owner's cluster has formed
    // CHECK: :[[@LINE-12]]:42: note: the class opts into clusters here
  }
};

UCLASS()
class AOptsOutBase : public AActor {
  GENERATED_BODY()
public:
  AOptsOutBase() { bCanBeInCluster = true; }
};
UCLASS()
class AOptsOut : public AOptsOutBase {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  AOptsOut() { bCanBeInCluster = false; }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache = NewObject<UDataAsset>(this);
  }
};

UCLASS()
class AMadeInConstructor : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeInCluster() const override { return true; }
  AMadeInConstructor() { Cache = CreateDefaultSubobject<UDataAsset>(TEXT("Cache")); }
};

UCLASS()
class AMadeWhileLoading : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeInCluster() const override { return true; }
  void PostLoad() override {
    Super::PostLoad();
    Cache = NewObject<UDataAsset>(this);
  }
};

UCLASS()
class AGivenObject : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeInCluster() const override { return true; }
  UFUNCTION(BlueprintCallable) void Set(UDataAsset *Given) { Cache = Given; }
};

UCLASS()
class AInArray : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TArray<TObjectPtr<UDataAsset>> Items;
  bool CanBeInCluster() const override { return true; }
  UFUNCTION(BlueprintCallable) void Use() { Items.Add(NewObject<UDataAsset>(this)); }
  // CHECK: :[[@LINE-1]]:45: warning: 'Items' gets a new object after its owner's cluster has formed
  // CHECK: :[[@LINE-3]]:42: note: the class opts into clusters here
};

UCLASS()
class AThroughSetter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeInCluster() const override { return true; }
  void Set(UDataAsset *Given) { Cache = Given; }
  // CHECK: :[[@LINE-1]]:33: warning: 'Cache' gets a new object after its owner's cluster has formed
  // CHECK: :[[@LINE-3]]:42: note: the class opts into clusters here
  // CHECK: :[[@LINE+3]]:5: note: 'Set' is called here, during play
  void BeginPlay() override {
    Super::BeginPlay();
    Set(NewObject<UDataAsset>(this));
  }
};

UCLASS()
class AFromTimer : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeInCluster() const override { return true; }
  FTimerHandle Handle;
  void Build() { Cache = NewObject<UDataAsset>(this); }
  // CHECK: :[[@LINE-1]]:18: warning: 'Cache' gets a new object after its owner's cluster has formed
  // CHECK: :[[@LINE-4]]:42: note: the class opts into clusters here
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorldTimerManager().SetTimer(Handle, this, &AFromTimer::Build, 1.f);
  }
};

UCLASS()
class UFromOtherClass : public UObject {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeInCluster() const override { return true; }

public:
  void Build() { Cache = NewObject<UDataAsset>(this); }
  // CHECK: :[[@LINE-1]]:18: warning: 'Cache' gets a new object after its owner's cluster has formed
  // CHECK: :[[@LINE-5]]:42: note: the class opts into clusters here
};
UCLASS()
class AFromOtherClassUser : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UFromOtherClass> Other;
  void BeginPlay() override {
    Super::BeginPlay();
    Other->Build();
  }
};

UCLASS()
class ARooted : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  bool CanBeInCluster() const override { return true; }
  void BeginPlay() override {
    Super::BeginPlay();
    Cache = NewObject<UDataAsset>(this);
    Cache->AddToRoot();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Cache->RemoveFromRoot();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AComponent : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<USceneComponent> Part;
  bool CanBeInCluster() const override { return true; }
  void BeginPlay() override {
    Super::BeginPlay();
    Part = NewObject<USceneComponent>(this);
    Part->RegisterComponent();
  }
};
