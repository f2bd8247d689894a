// RUN: %check '*' %s
// Delegates that outlive the subscriber, matched per delegate and handle.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNews : public UGameInstanceSubsystem {
  GENERATED_BODY()
public:
  FSimpleMulticastDelegate OnNews;
};

UCLASS()
class AGlobal : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:32: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown{{.*}}[lifecycle-dangling-callback]
    // CHECK: :[[@LINE-2]]:53: note: the pointer is used here
  }
};

UCLASS()
class ARemoved : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    FCoreDelegates::OnEndFrame.Remove(Handle);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AByObject : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:32: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:53: note: the pointer is used here
    // CHECK: :[[@LINE+3]]:32: note: 'RemoveAll' does not remove a plain lambda
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    FCoreDelegates::OnEndFrame.RemoveAll(this);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AWrongDelegate : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:41: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:62: note: the pointer is used here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    FCoreDelegates::OnBeginFrame.Remove(Handle);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ALostHandle : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:32: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:53: note: the pointer is used here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    FCoreDelegates::OnEndFrame.Remove(Handle);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AOneHandle : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:41: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:62: note: the pointer is used here
    Handle = FCoreDelegates::OnBeginFrame.AddLambda([this] { ++Count; });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    FCoreDelegates::OnEndFrame.Remove(Handle);
    FCoreDelegates::OnBeginFrame.Remove(Handle);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AResetFirst : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:41: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:62: note: the pointer is used here
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Handle.Reset();
    FCoreDelegates::OnEndFrame.Remove(Handle);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AResetAfter : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = FCoreDelegates::OnEndFrame.AddLambda([this] { ++Count; });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    FCoreDelegates::OnEndFrame.Remove(Handle);
    Handle.Reset();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class UForgettingManager : public UGameInstanceSubsystem {
  GENERATED_BODY()
public:
  void Forget(FDelegateHandle Handle) { OnNews.Remove(Handle); }
  FSimpleMulticastDelegate OnNews;
};
UCLASS()
class AForgetting : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = GetGameInstance()->GetSubsystem<UForgettingManager>()->OnNews.AddLambda([this] { ++Count; });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetGameInstance()->GetSubsystem<UForgettingManager>()->Forget(Handle);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AWeak : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    FCoreDelegates::OnEndFrame.AddWeakLambda(this, [this] { ++Count; });
  }
};

FSimpleMulticastDelegate &OnAlarm() {
  static FSimpleMulticastDelegate Alarm;
  return Alarm;
}
UCLASS()
class AListener : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    OnAlarm().AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:15: warning: this binding to 'OnAlarm' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:36: note: the pointer is used here
  }
};

UCLASS()
class AReader : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UNews> News;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    News = GetGameInstance()->GetSubsystem<UNews>();
    News->OnNews.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:18: warning: this binding to 'OnNews' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:39: note: the pointer is used here
  }
};

UCLASS()
class ATidyReader : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = GetGameInstance()->GetSubsystem<UNews>()->OnNews.AddLambda([this] { ++Count; });
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (UNews *News = GetGameInstance()->GetSubsystem<UNews>()) {
      News->OnNews.Remove(Handle);
    }
    Super::EndPlay(Reason);
  }
};

UCLASS()
class USubscriberManager : public UWorldSubsystem {
  GENERATED_BODY()
private:
  FSimpleMulticastDelegate Changed;

public:
  void Subscribe(FSimpleDelegate DeltaTime) { Changed.Add(DeltaTime); }
};
UCLASS()
class ASubscriber : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorld()->GetSubsystem<USubscriberManager>()->Subscribe(FSimpleDelegate::CreateLambda([this] { ++Count; }));
    // CHECK: :[[@LINE-1]]:53: warning: this binding to 'Changed' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-11]]:55: note: the callback is handed over here
    // CHECK: :[[@LINE-3]]:104: note: the pointer is used here
  }
};

UCLASS()
class AMatch : public AGameStateBase {
  GENERATED_BODY()
public:
  FSimpleMulticastDelegate OnGoal;
};
UCLASS()
class AFan : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorld()->GetGameState<AMatch>()->OnGoal.AddLambda([this] { ++Count; });
    // CHECK: :[[@LINE-1]]:48: warning: this binding to 'OnGoal' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:69: note: the pointer is used here
  }
};

UCLASS()
class UBodyPart : public UActorComponent {
  GENERATED_BODY()
public:
  FSimpleMulticastDelegate OnHurt;
};
UCLASS()
class ABody : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<UBodyPart> Part;
  int32 Count = 0;
  ABody() { Part = CreateDefaultSubobject<UBodyPart>(TEXT("Part")); }
  void BeginPlay() override {
    Super::BeginPlay();
    Part->OnHurt.AddLambda([this] { ++Count; });
  }
};

class FRaw {
  void Fire() {}

public:
  FRaw() { FCoreDelegates::OnEndFrame.AddRaw(this, &FRaw::Fire); }
  // CHECK: :[[@LINE-1]]:39: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
};

class FTidyRaw {
  void Fire() {}

public:
  FTidyRaw() { FCoreDelegates::OnEndFrame.AddRaw(this, &FTidyRaw::Fire); }
  ~FTidyRaw() { FCoreDelegates::OnEndFrame.RemoveAll(this); }
};

class FHalfTidyRaw {
  void Fire() {}

public:
  FHalfTidyRaw() { FCoreDelegates::OnEndFrame.AddRaw(this, &FHalfTidyRaw::Fire); }
  // CHECK: :[[@LINE-1]]:47: warning: this binding to 'OnEndFrame' uses a raw 'this' and is not removed on teardown
  ~FHalfTidyRaw() { FCoreDelegates::OnBeginFrame.RemoveAll(this); }
};

UCLASS()
class ACensus : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    GetWorld()->AddOnActorSpawnedHandler(FOnActorSpawned::FDelegate::CreateLambda([this](AActor *) { ++Count; }));
    // CHECK: :[[@LINE-1]]:17: warning: this binding uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:104: note: the pointer is used here
  }
};

UCLASS()
class ATidyCensus : public AActor {
  GENERATED_BODY()
private:
  FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle =
        GetWorld()->AddOnActorSpawnedHandler(FOnActorSpawned::FDelegate::CreateLambda([this](AActor *) { ++Count; }));
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    GetWorld()->RemoveOnActorSpawnedHandler(Handle);
    Super::EndPlay(Reason);
  }
};
