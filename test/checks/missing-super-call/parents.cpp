// RUN: %check '*' %s
// Which methods have a parent body that matters, and which calls run it.
#include "Engine.h"

UCLASS()
class AByName : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override { AActor::BeginPlay(); }
};

// Another class's own Super does not hide the generated one.
struct FOtherSuperHelper {
  int32 Count = 0;
};
struct FOtherSuperRack : FOtherSuperHelper {
  using Super = FOtherSuperHelper;
};
UCLASS()
class AOtherSuper : public AActor {
  GENERATED_BODY()
private:
  void BeginPlay() override {
    if (HasAuthority()) {
      Super::BeginPlay();
      return;
    }
    Super::BeginPlay();
  }
};

UCLASS()
class AWrongMethod : public AActor {
  GENERATED_BODY()
private:
  void EndPlay(const EEndPlayReason::Type Reason) override { Super::BeginPlay(); }
  // CHECK: :[[@LINE-1]]:69: warning: 'EndPlay' calls 'Super::BeginPlay' instead of 'Super::EndPlay'{{.*}}[lifecycle-missing-super-call]
};

UCLASS()
class AWrongMethodInTick : public AActor {
  GENERATED_BODY()
private:
  void Tick(float DeltaTime) override { Super::BeginPlay(); }
  // CHECK: :[[@LINE-1]]:48: warning: 'Tick' calls 'Super::BeginPlay' instead of 'Super::Tick'
};

UCLASS()
class AJumpsOverBaseBase : public AActor {
  GENERATED_BODY()
public:
  void BeginPlay() override {
    Super::BeginPlay();
    SetOwner(nullptr);
  }
};
UCLASS()
class AJumpsOverBase : public AJumpsOverBaseBase {
  GENERATED_BODY()
private:
  void BeginPlay() override { AActor::BeginPlay(); }
  // CHECK: :[[@LINE-1]]:39: warning: 'BeginPlay' calls 'AActor::BeginPlay' instead of 'Super::BeginPlay'
  // CHECK: :[[@LINE-11]]:8: note: the skipped body is here
};

UCLASS()
class AJumpsOverNothingBase : public AActor {
  GENERATED_BODY()
};
UCLASS()
class AJumpsOverNothing : public AJumpsOverNothingBase {
  GENERATED_BODY()
private:
  void BeginPlay() override { AActor::BeginPlay(); }
};

UCLASS()
class ASkipsBaseTickBase : public AActor {
  GENERATED_BODY()
public:
  float Age = 0;
  void Tick(float DeltaTime) override { Age += DeltaTime; }
};
UCLASS()
class ASkipsBaseTick : public ASkipsBaseTickBase {
  GENERATED_BODY()
private:
  void Tick(float DeltaTime) override { SetOwner(nullptr); }
  // CHECK: :[[@LINE-1]]:8: warning: 'Tick' never calls 'Super::Tick'
  // CHECK: :[[@LINE-8]]:8: note: the skipped body is here
};

UCLASS()
class ABaseOnlyForwardsBase : public AActor {
  GENERATED_BODY()
public:
  void Tick(float DeltaTime) override { Super::Tick(DeltaTime); }
};
UCLASS()
class ABaseOnlyForwards : public ABaseOnlyForwardsBase {
  GENERATED_BODY()
private:
  void Tick(float DeltaTime) override { SetOwner(nullptr); }
};

UCLASS()
class USkipsBaseSubsystemBase : public UWorldSubsystem {
  GENERATED_BODY()
public:
  int32 Count = 0;
  void Deinitialize() override { Count = 0; }
};
UCLASS()
class USkipsBaseSubsystem : public USkipsBaseSubsystemBase {
  GENERATED_BODY()
private:
  void Deinitialize() override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'Deinitialize' never calls 'Super::Deinitialize'
  // CHECK: :[[@LINE-8]]:8: note: the skipped body is here
};

UCLASS()
class UPlainSubsystem : public UGameInstanceSubsystem {
  GENERATED_BODY()
private:
  void Initialize(FSubsystemCollectionBase &Collection) override {}
  void Deinitialize() override {}
};

UCLASS()
class UTickableSubsystem : public UTickableWorldSubsystem {
  GENERATED_BODY()
private:
  void Initialize(FSubsystemCollectionBase &Collection) override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'Initialize' never calls 'Super::Initialize'
  void Deinitialize() override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'Deinitialize' never calls 'Super::Deinitialize'
};

UCLASS()
class UGame : public UGameInstance {
  GENERATED_BODY()
private:
  void Init() override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'Init' never calls 'Super::Init'
  void Shutdown() override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'Shutdown' never calls 'Super::Shutdown'
};

UCLASS()
class UMenu : public UUserWidget {
  GENERATED_BODY()
private:
  void NativeOnInitialized() override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'NativeOnInitialized' never calls 'Super::NativeOnInitialized'
  void NativeConstruct() override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'NativeConstruct' never calls 'Super::NativeConstruct'
  void NativeDestruct() override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'NativeDestruct' never calls 'Super::NativeDestruct'
};

UCLASS()
class UHidesReferences : public UObject {
  GENERATED_BODY()
private:
  static void AddReferencedObjects(UObject *Self, FReferenceCollector &Collector) {}
  // CHECK: :[[@LINE-1]]:15: warning: 'AddReferencedObjects' never calls 'Super::AddReferencedObjects'
};

UCLASS()
class UReportsReferences : public UObject {
  GENERATED_BODY()
private:
  static void AddReferencedObjects(UObject *Self, FReferenceCollector &Collector) {
    Super::AddReferencedObjects(Self, Collector);
  }
};

UCLASS()
class UEndsAtOnce : public UGameplayAbility {
  GENERATED_BODY()
private:
  void ActivateAbility(const FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *Info,
                       const FGameplayAbilityActivationInfo Activation, const FGameplayEventData *Event) override {
    Super::EndAbility(Handle, Info, Activation, true, false);
  }
};

UCLASS()
class UAlreadyEnded : public UGameplayAbility {
  GENERATED_BODY()
private:
  void EndAbility(const FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *Info,
                  const FGameplayAbilityActivationInfo Act, bool bRep, bool bCancel) override {
    if (!IsActive())
      return;
    Super::EndAbility(Handle, Info, Act, bRep, bCancel);
  }
};

UCLASS()
class USkipsWhenCancelled : public UGameplayAbility {
  GENERATED_BODY()
private:
  void EndAbility(const FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *Info,
                  const FGameplayAbilityActivationInfo Act, bool bRep, bool bCancel) override {
    if (bCancel)
      return;
      // CHECK: :[[@LINE-1]]:7: warning: 'EndAbility' returns here without calling 'Super::EndAbility'
      // CHECK: :[[@LINE-3]]:9: note: when 'bCancel' is true
    Super::EndAbility(Handle, Info, Act, bRep, bCancel);
  }
};

UCLASS()
class UOverridesNothing : public UObject {
  GENERATED_BODY()
private:
  void BeginPlay() {}
  void Init() {}
  virtual void Tick(float DeltaTime) {}
};

UCLASS()
class AOverload : public AActor {
  GENERATED_BODY()
private:
  void EndPlay(int32 Key, EEndPlayReason::Type Reason) {}
};
