// RUN: %check '*' %s
// An actor is finished once.
#include "Engine.h"

UCLASS()
class ABothForms : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    Shot->FinishSpawning(At);
    UGameplayStatics::FinishSpawningActor(Shot, At);
    // CHECK: :[[@LINE-1]]:23: warning: 'Shot' is finished a second time{{.*}}[lifecycle-unfinished-spawn]
    // CHECK: :[[@LINE-3]]:11: note: it is first finished here
  }
};

UCLASS()
class AEitherForm : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    if (bEnabled)
      Shot->FinishSpawning(At);
    else
      UGameplayStatics::FinishSpawningActor(Shot, At);
  }
};

UCLASS()
class AAsksFirst : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    if (bEnabled)
      Shot->FinishSpawning(At);
    if (!Shot->IsActorInitialized())
      Shot->FinishSpawning(At);
  }
};

UCLASS()
class AOnOnePath : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    if (bEnabled)
      Shot->FinishSpawning(At);
    Shot->FinishSpawning(At);
    // CHECK: :[[@LINE-1]]:11: warning: 'Shot' is finished a second time
    // CHECK: :[[@LINE-3]]:13: note: it is first finished here
  }
};

UCLASS()
class AAfterHelper : public AActor {
  GENERATED_BODY()
private:
  void Finish(AActor *Shot, const FTransform &At) { Shot->FinishSpawning(At); }
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    Finish(Shot, At);
    Shot->FinishSpawning(At);
    // CHECK: :[[@LINE-1]]:11: warning: 'Shot' is finished a second time
    // CHECK: :[[@LINE-3]]:5: note: 'Finish' is called here
    // CHECK: :[[@LINE-7]]:59: note: it is first finished here
  }
};

UCLASS()
class AAfterFactory : public AActor {
  GENERATED_BODY()
private:
  AActor *Begin(UClass *Kind, const FTransform &At) {
    AActor *Shot = GetWorld()->SpawnActorDeferred<AActor>(Kind, At);
    Shot->FinishSpawning(At);
    return Shot;
  }
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = Begin(Kind, At);
    Shot->FinishSpawning(At);
    // CHECK: :[[@LINE-1]]:11: warning: 'Shot' is finished a second time
    // CHECK: :[[@LINE-3]]:20: note: 'Begin' is called here
    // CHECK: :[[@LINE-8]]:11: note: it is first finished here
  }
};

UCLASS()
class AAfterOrdinarySpawn : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, bool bEnabled) {
    AActor *Shot = GetWorld()->SpawnActor<AActor>(Kind, At);
    Shot->FinishSpawning(At);
    // CHECK: :[[@LINE-1]]:11: warning: 'Shot' is finished a second time
    // CHECK: :[[@LINE-3]]:32: note: it is first finished here
  }
};

UCLASS()
class ACallerMayDefer : public AActor {
  GENERATED_BODY()
private:
  void Fire(UClass *Kind, const FTransform &At, const FActorSpawnParameters &Params) {
    AActor *Shot = GetWorld()->SpawnActor<AActor>(Kind, At, Params);
    Shot->FinishSpawning(At);
  }
};
