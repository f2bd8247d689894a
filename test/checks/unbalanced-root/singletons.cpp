// RUN: %check '*' %s
// An object that is rooted once leaks nothing.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};

UCLASS()
class ULazy : public UObject {
  GENERATED_BODY()
public:
  static ULazy *Get() {
    static ULazy *Instance = nullptr;
    if (!Instance) {
      Instance = NewObject<ULazy>();
      Instance->AddToRoot();
    }
    return Instance;
  }
};

UCLASS()
class URegistry : public UObject {
  GENERATED_BODY()
private:
  static inline URegistry *Instance = nullptr;

public:
  static URegistry *Get() {
    if (IsValid(Instance))
      return Instance;
    URegistry *Made = NewObject<URegistry>();
    Made->AddToRoot();
    Instance = Made;
    return Made;
  }
};

UCLASS()
class UEager : public UObject {
  GENERATED_BODY()
public:
  static UEager *Get() {
    static UEager *Instance = [] {
      UEager *Made = NewObject<UEager>();
      Made->AddToRoot();
      return Made;
    }();
    return Instance;
  }
};

UCLASS()
class ASharing : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use() {
    static UNote *Shared = nullptr;
    if (Shared)
      return;
    UNote *Made = NewObject<UNote>();
    Made->AddToRoot();
    Shared = Made;
  }
};

UCLASS()
class ACaching : public AActor {
  GENERATED_BODY()
private:
  UFUNCTION(BlueprintCallable) void Use(int32 Key) {
    static TMap<int32, UNote *> Cache;
    if (UNote **Found = Cache.Find(Key))
      return;
    UNote *Made = NewObject<UNote>();
    Made->AddToRoot();
    Cache.Add(Key, Made);
  }
};

class FModule : public IModuleInterface {
  UNote *Note = nullptr;
  void StartupModule() override {
    Note = NewObject<UNote>();
    Note->AddToRoot();
  }
};

UCLASS()
class ALoading : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    Super::BeginPlay();
    LoadObject<UTexture2D>(nullptr, TEXT("/Game/Icon"))->AddToRoot();
  }
};

UCLASS()
class AOverwriting : public AActor {
  GENERATED_BODY()
private:
  static inline UNote *Latest = nullptr;
  void BeginPlay() override {
    Super::BeginPlay();
    Latest = NewObject<UNote>(this);
    Latest->AddToRoot();
    // CHECK: :[[@LINE-1]]:13: warning: 'Latest' is added to the root set and nothing removes it{{.*}}[lifecycle-unbalanced-root]
    // CHECK: :[[@LINE-3]]:14: note: a new object is made here each time
  }
};

UCLASS()
class APerInstance : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNote> Note;
  UFUNCTION(BlueprintCallable) void Use() {
    if (!Note) {
      Note = NewObject<UNote>(this);
      Note->AddToRoot();
      // CHECK: :[[@LINE-1]]:13: warning: 'Note' is added to the root set and nothing removes it
      // CHECK: :[[@LINE-3]]:14: note: a new object is made here each time
    }
  }
};
