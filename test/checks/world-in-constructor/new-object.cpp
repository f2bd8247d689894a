// RUN: %check '*' %s
// An unnamed NewObject inside the object that is being built is fatal for every instance.
#include "Engine.h"

UCLASS()
class AUnnamed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  AUnnamed() { Cache = NewObject<UDataAsset>(this); }
  // CHECK: :[[@LINE-1]]:24: warning: an unnamed 'NewObject' inside the object that is being constructed is fatal; use 'CreateDefaultSubobject'{{.*}}[lifecycle-world-in-constructor]
};

UCLASS()
class AGuarded : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  AGuarded() {
    if (!IsTemplate())
      Cache = NewObject<UDataAsset>(this);
      // CHECK: :[[@LINE-1]]:15: warning: an unnamed 'NewObject' inside the object that is being constructed is fatal; use 'CreateDefaultSubobject'
  }
};

UCLASS()
class AWithClass : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  AWithClass() { Cache = NewObject<UDataAsset>(this, UDataAsset::StaticClass()); }
  // CHECK: :[[@LINE-1]]:26: warning: an unnamed 'NewObject' inside the object that is being constructed is fatal; use 'CreateDefaultSubobject'
};

UCLASS()
class AEmptyName : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  AEmptyName() { Cache = NewObject<UDataAsset>(this, FName()); }
  // CHECK: :[[@LINE-1]]:26: warning: an unnamed 'NewObject' inside the object that is being constructed is fatal; use 'CreateDefaultSubobject'
};

static UDataAsset *Make(UObject *Outer) { return NewObject<UDataAsset>(Outer); }
UCLASS()
class AThroughHelper : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  AThroughHelper() { Cache = Make(this); }
  // CHECK: :[[@LINE-1]]:30: warning: an unnamed 'NewObject' inside the object that is being constructed is fatal; use 'CreateDefaultSubobject'
  // CHECK: :[[@LINE-8]]:50: note: 'NewObject' is called here
};

UCLASS()
class ANamed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  ANamed() { Cache = NewObject<UDataAsset>(this, TEXT("Cache")); }
};

UCLASS()
class ANamedWithClass : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  ANamedWithClass() { Cache = NewObject<UDataAsset>(this, UDataAsset::StaticClass(), TEXT("Cache")); }
};

UCLASS()
class AOtherOuter : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UDataAsset> Cache;
  AOtherOuter() { Cache = NewObject<UDataAsset>(); }
};
