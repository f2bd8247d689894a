// RUN: %check '*' %s
// A constructor also runs for the class default object, which has no world.
#include "Engine.h"

UCLASS()
class ADereferences : public AActor {
  GENERATED_BODY()
private:
  float Born;
  ADereferences() { Born = GetWorld()->GetTimeSeconds(); }
  // CHECK: :[[@LINE-1]]:40: warning: the constructor of 'ADereferences' uses the world unguarded{{.*}}[lifecycle-world-in-constructor]
};

UCLASS()
class AMemberInitializer : public AActor {
  GENERATED_BODY()
private:
  float Born = GetWorld()->GetTimeSeconds();
  // CHECK: :[[@LINE-1]]:28: warning: the constructor of 'AMemberInitializer' uses the world unguarded
};

UCLASS()
class AOnlyStores : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UWorld> World;
  AOnlyStores() { World = GetWorld(); }
};

UCLASS()
class ATestsWorld : public AActor {
  GENERATED_BODY()
private:
  float Born;
  ATestsWorld() {
    if (UWorld *World = GetWorld())
      Born = World->GetTimeSeconds();
  }
};

UCLASS()
class ATestsTemplate : public AActor {
  GENERATED_BODY()
private:
  ATestsTemplate() {
    if (!IsTemplate())
      GetWorld()->GetTimeSeconds();
  }
};

UCLASS()
class ATestsFlags : public AActor {
  GENERATED_BODY()
private:
  ATestsFlags() {
    if ((GetFlags() & RF_ClassDefaultObject) == 0)
      GetWorld()->GetTimeSeconds();
  }
};

UCLASS()
class ATestsBackwards : public AActor {
  GENERATED_BODY()
private:
  ATestsBackwards() {
    if (IsTemplate())
      GetWorld()->GetTimeSeconds();
      // CHECK: :[[@LINE-1]]:19: warning: the constructor of 'ATestsBackwards' uses the world unguarded
  }
};

UCLASS()
class ASetsTimer : public AActor {
  GENERATED_BODY()
private:
  FTimerHandle Handle;
  void Start() {}
  ASetsTimer() { GetWorldTimerManager().SetTimer(Handle, this, &ASetsTimer::Start, 1.f); }
  // CHECK: :[[@LINE-1]]:18: warning: the constructor of 'ASetsTimer' uses the world unguarded
};

UCLASS()
class AOnlyAsserts : public AActor {
  GENERATED_BODY()
private:
  AOnlyAsserts() {
    check(GetWorld());
    // CHECK: :[[@LINE-1]]:5: warning: the constructor of 'AOnlyAsserts' uses the world unguarded
    GetWorld()->GetTimeSeconds();
  }
};

UCLASS()
class AAsksComponent : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<USceneComponent> Root;
  AAsksComponent() {
    Root = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
    Root->GetWorld()->GetTimeSeconds();
    // CHECK: :[[@LINE-1]]:23: warning: the constructor of 'AAsksComponent' uses the world unguarded
  }
};

UCLASS()
class AGetsSubsystem : public AActor {
  GENERATED_BODY()
private:
  AGetsSubsystem() { GetGameInstance()->GetSubsystem<UGameInstanceSubsystem>(); }
  // CHECK: :[[@LINE-1]]:41: warning: the constructor of 'AGetsSubsystem' uses the world unguarded
};

UCLASS()
class UAsksOuter : public UObject {
  GENERATED_BODY()
private:
  UAsksOuter() { GetOuter()->GetWorld()->GetTimeSeconds(); }
  // CHECK: :[[@LINE-1]]:42: warning: the constructor of 'UAsksOuter' uses the world unguarded
};

UCLASS()
class ASearchesActors : public AActor {
  GENERATED_BODY()
private:
  ASearchesActors() {
    TArray<AActor *> All;
    UGameplayStatics::GetAllActorsOfClass(GetWorld(), AActor::StaticClass(), All);
    // CHECK: :[[@LINE-1]]:23: warning: the constructor of 'ASearchesActors' searches for actors, but it also runs for the class default object
  }
};

UCLASS()
class ACreatesWidget : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UUserWidget> Hud;
  ACreatesWidget() { Hud = CreateWidget<UUserWidget>(GetWorld(), UUserWidget::StaticClass()); }
  // CHECK: :[[@LINE-1]]:28: warning: the constructor of 'ACreatesWidget' creates a widget, but it also runs for the class default object
};

UCLASS()
class ASpawns : public AActor {
  GENERATED_BODY()
private:
  ASpawns() {
    AActor *Shot =
        UGameplayStatics::BeginDeferredActorSpawnFromClass(this, AActor::StaticClass(), FTransform::Identity);
        // CHECK: :[[@LINE-1]]:27: warning: the constructor of 'ASpawns' spawns, but it also runs for the class default object
    UGameplayStatics::FinishSpawningActor(Shot, FTransform::Identity);
  }
};

UCLASS()
class AThroughHelper : public AActor {
  GENERATED_BODY()
private:
  static void Start(UWorld *World) { World->GetTimeSeconds(); }
  AThroughHelper() { Start(GetWorld()); }
  // CHECK: :[[@LINE-1]]:22: warning: the constructor of 'AThroughHelper' uses the world unguarded
  // CHECK: :[[@LINE-3]]:45: note: the world is needed here
};

UCLASS()
class AFlagStartsFalse : public AActor {
  GENERATED_BODY()
private:
  bool bLive = false;
  void Start() {
    if (bLive)
      GetWorld()->GetTimeSeconds();
  }
  AFlagStartsFalse() { Start(); }
};

UCLASS()
class AWaitsForPlay : public AActor {
  GENERATED_BODY()
private:
  void Start() {
    if (HasActorBegunPlay())
      GetWorld()->GetTimeSeconds();
  }
  AWaitsForPlay() { Start(); }
};

UCLASS()
class AUnseenGuard : public AActor {
  GENERATED_BODY()
private:
  bool Live() const;
  AUnseenGuard() {
    if (Live())
      GetWorld()->GetTimeSeconds();
  }
};

UCLASS()
class ARunsLater : public AActor {
  GENERATED_BODY()
private:
  TFunction<void()> Later;
  ARunsLater() {
    Later = [this] { GetWorld()->GetTimeSeconds(); };
  }
};

UCLASS()
class AInheritsBase : public AActor {
  GENERATED_BODY()
public:
  AInheritsBase() { GetWorld()->GetTimeSeconds(); }
  // CHECK: :[[@LINE-1]]:33: warning: the constructor of 'AInheritsBase' uses the world unguarded
};
UCLASS()
class AInherits : public AInheritsBase {
  GENERATED_BODY()
private:
  AInherits() {}
};

class FPlainClass {
  FPlainClass(AActor *Other) { Other->GetWorld()->GetTimeSeconds(); }
};
