// RUN: %check '*' %s
// A deferred spawn must be finished, destroyed or handed on.
#include "Engine.h"

UCLASS()
class ANeverFinishes : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    // CHECK: :[[@LINE-1]]:32: warning: 'Shot' is left unfinished{{.*}}[lifecycle-unfinished-spawn]
    Shot->SetOwner(this);
  }
};

UCLASS()
class AFinishes : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    if (!Shot)
      return;
    Shot->SetOwner(this);
    Shot->FinishSpawning(At);
  }
};

UCLASS()
class AReturnsEarly : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    if (!Shot || !bEnabled)
      return;
      // CHECK: :[[@LINE-1]]:7: warning: 'Shot' is left unfinished here
      // CHECK: :[[@LINE-4]]:32: note: the deferred spawn begins here
      // CHECK: :[[@LINE-4]]:19: note: when 'bEnabled' is false
    Shot->FinishSpawning(At);
  }
};

UCLASS()
class AInCondition : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    if (AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At)) {
      Shot->FinishSpawning(At);
    }
  }
};

UCLASS()
class AFreeForm : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    if (IsValid(Shot))
      UGameplayStatics::FinishSpawningActor(Shot, At);
  }
};

UCLASS()
class ADestroys : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    if (!bEnabled) {
      Shot->Destroy();
      return;
    }
    Shot->FinishSpawning(At);
  }
};

UCLASS()
class AOnlyConfigures : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    // CHECK: :[[@LINE-1]]:32: warning: 'Shot' is left unfinished
    Shot->SetLifeSpan(3.f);
  }
};

UCLASS()
class ASkipsInLoop : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    for (int32 I = 0; I < 3; ++I) {
      AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
      // CHECK: :[[@LINE-1]]:34: warning: 'Shot' is left unfinished
      // CHECK: :[[@LINE+1]]:11: note: when 'bEnabled' is true
      if (bEnabled)
        continue;
      Shot->FinishSpawning(At);
    }
  }
};

UCLASS()
class AFinishesInLoop : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    for (int32 I = 0; I < 3; ++I) {
      AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
      if (!Shot)
        continue;
      Shot->FinishSpawning(At);
    }
  }
};

UCLASS()
class AThroughStatics : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = UGameplayStatics::BeginDeferredActorSpawnFromClass(this, Kind, At);
    // CHECK: :[[@LINE-1]]:38: warning: 'Shot' is left unfinished
    Shot->SetOwner(this);
  }
};

UCLASS()
class AThroughParameters : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    FActorSpawnParameters Params;
    Params.bDeferConstruction = true;
    AActor *Shot = GetWorld()->SpawnActor<AActor>(Kind, At, Params);
    // CHECK: :[[@LINE-1]]:32: warning: 'Shot' is left unfinished
    Shot->SetOwner(this);
  }
};

UCLASS()
class AUnderOneFlag : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    FActorSpawnParameters Params;
    Params.bDeferConstruction = bEnabled;
    AActor *Shot = GetWorld()->SpawnActor<AActor>(Kind, At, Params);
    if (Shot && bEnabled)
      Shot->FinishSpawning(At);
  }
};

UCLASS()
class AFromFactory : public AActor {
  GENERATED_BODY()
private:
  AActor *Begin(UClass *Kind, const FTransform &At) { return GetWorld()->SpawnActorDeferred<AActor>(Kind, At); }
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = Begin(Kind, At);
    // CHECK: :[[@LINE-1]]:20: warning: 'Shot' is left unfinished
    // CHECK: :[[@LINE-4]]:74: note: the deferred spawn begins here
    Shot->SetOwner(this);
  }
};

UCLASS()
class AFinishesFactorys : public AActor {
  GENERATED_BODY()
private:
  AActor *Begin(UClass *Kind, const FTransform &At) { return GetWorld()->SpawnActorDeferred<AActor>(Kind, At); }
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = Begin(Kind, At);
    Shot->FinishSpawning(At);
  }
};

// One mistake, however many callers there are.
UCLASS()
class AFactoryLeaks : public AActor {
  GENERATED_BODY()
private:
  AActor *Begin(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    if (bEnabled)
      return nullptr;
      // CHECK: :[[@LINE-1]]:7: warning: 'Shot' is left unfinished here
      // CHECK: :[[@LINE-4]]:32: note: the deferred spawn begins here
      // CHECK: :[[@LINE-4]]:9: note: when 'bEnabled' is true
    Shot->FinishSpawning(At);
    return Shot;
  }
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) { Begin(Kind, At, bEnabled); }
};

UCLASS()
class AKeepsForLater : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<AActor> Shot;
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
  }
  void Release(const FTransform &At) { Shot->FinishSpawning(At); }
};

UCLASS()
class AHelperFinishes : public AActor {
  GENERATED_BODY()
private:
  void Finish(AActor *Shot, const FTransform &At) { Shot->FinishSpawning(At); }
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    Finish(Shot, At);
  }
};

UCLASS()
class AHelperOnlyAims : public AActor {
  GENERATED_BODY()
private:
  void Aim(AActor *Shot) { Shot->SetOwner(this); }
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    // CHECK: :[[@LINE-1]]:32: warning: 'Shot' is left unfinished
    Aim(Shot);
  }
};

UCLASS()
class AUnseenHelper : public AActor {
  GENERATED_BODY()
private:
  void Finish(AActor *Shot);
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    Finish(Shot);
  }
};
