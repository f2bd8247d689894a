#include "Engine/Owners.h"
#include "Engine/Table.h"

namespace lifelint {
namespace {
using enum HookPair::Trait;

constexpr HookPair Play = {"BeginPlay", "EndPlay", Repeats | TakesReason, "const EEndPlayReason::Type EndPlayReason",
                           "EndPlayReason"};

constexpr HookPair Actor[] = {
    {"PostLoad", "", Optional},
    {"PostActorCreated", "Destroyed", Optional | OnlyOnDestroy},
    {"OnConstruction", ""},
    {"PreInitializeComponents", "", Repeats},
    {"PostInitializeComponents", "", Repeats},
    Play,
};
constexpr HookPair Component[] = {
    {"PostLoad", "", Optional},
    {"OnComponentCreated", "OnComponentDestroyed", Optional | OnlyOnDestroy, "bool bDestroyingHierarchy",
     "bDestroyingHierarchy"},
    {"OnRegister", "OnUnregister", OutsidePlay | Repeats},
    {"InitializeComponent", "UninitializeComponent", Repeats | IsPublic},
    Play,
};
constexpr HookPair Subsystem[] = {{"Initialize", "Deinitialize", IsPublic}};
constexpr HookPair WorldSubsystem[] = {
    {"Initialize", "Deinitialize", IsPublic}, {"PostInitialize", ""}, {"OnWorldBeginPlay", "OnWorldEndPlay", IsPublic}};
constexpr HookPair GameInstance[] = {{"Init", "Shutdown", IsPublic}, {"OnStart", ""}};
constexpr HookPair UserWidget[] = {{"NativeOnInitialized", ""},
                                   {"NativePreConstruct", ""},
                                   {"NativeConstruct", "NativeDestruct", Repeats},
                                   {"NativeOnActivated", "NativeOnDeactivated", Repeats | Optional}};
constexpr HookPair Widget[] = {
    {"RebuildWidget", "ReleaseSlateResources", IsPublic, "bool bReleaseChildren", "bReleaseChildren"}};
constexpr HookPair Module[] = {{"StartupModule", "ShutdownModule", IsPublic}};
constexpr HookPair Ability[] = {
    {"OnGiveAbility", "OnRemoveAbility", OutsidePlay,
     "const FGameplayAbilityActorInfo* ActorInfo, const FGameplayAbilitySpec& Spec", "ActorInfo, Spec"},
    {"ActivateAbility", "EndAbility", Repeats,
     "const FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo* ActorInfo, const "
     "FGameplayAbilityActivationInfo ActivationInfo, bool bReplicateEndAbility, bool bWasCancelled",
     "Handle, ActorInfo, ActivationInfo, bReplicateEndAbility, bWasCancelled"}};
constexpr HookPair Task[] = {{"Activate", "OnDestroy", 0, "bool bInOwnerFinished", "bInOwnerFinished"}};
constexpr HookPair AnimInstance[] = {{"NativeInitializeAnimation", "NativeUninitializeAnimation", Repeats | IsPublic},
                                     {"NativeBeginPlay", ""}};

constexpr OwnerKind Kinds[] = {
    {"AActor", Actor},
    {"UActorComponent", Component},
    {"UWorldSubsystem", WorldSubsystem, true},
    {"ULocalPlayerSubsystem", Subsystem},
    {"USubsystem", Subsystem, true},
    {"UGameInstance", GameInstance, true},
    {"UUserWidget", UserWidget},
    {"UWidget", Widget},
    {"IModuleInterface", Module, true},
    {"UGameplayAbility", Ability},
    {"UGameplayTask", Task},
    {"UAnimInstance", AnimInstance},
};

constexpr EndPlayReason Reasons[] = {
    {"Destroyed", false}, {"RemovedFromWorld", false}, {"LevelTransition", true}, {"EndPlayInEditor", true},
    {"Quit", true},
};

} // namespace

llvm::ArrayRef<OwnerKind> ownerKinds() { return Kinds; }

llvm::ArrayRef<EndPlayReason> endPlayReasons() { return Reasons; }

bool endsOwner(llvm::StringRef Method) {
  return isAmong(Method,
                 "Destroy K2_DestroyActor DestroyComponent RemoveFromParent EndTask K2_EndAbility CancelAbility");
}

bool isCollectionHook(llvm::StringRef Method) {
  return Method == "BeginDestroy" || Method == "FinishDestroy" || Method.starts_with("~");
}

bool isTickHook(llvm::StringRef Method) {
  return isAmong(Method, "Tick TickComponent TickTask TickActor PlayerTick NativeTick NativeUpdateAnimation "
                         "ReceiveTick_Implementation");
}

bool isLoadingHook(llvm::StringRef Method) {
  return isAmong(Method, "PostInitProperties PostLoad* Serialize PreSave* PostDuplicate PostEdit* PreEdit* "
                         "PostActorCreated OnConstruction OnComponentCreated");
}

bool isPlayHook(llvm::StringRef Method) {
  return isTickHook(Method) || isAmong(Method, "NotifyActor* NotifyHit TakeDamage PossessedBy UnPossessed OnPossess "
                                               "OnUnPossess SetupPlayerInputComponent SetupInputComponent PostLogin "
                                               "StartPlay InitGame Landed NativeOn*");
}

bool isEngineHook(llvm::StringRef Method) {
  const auto Names = [&](const HookPair &Pair) { return Pair.Setup == Method || Pair.Teardown == Method; };
  return isCollectionHook(Method) || isLoadingHook(Method) || isPlayHook(Method) ||
         llvm::any_of(Kinds, [&](const OwnerKind &Kind) { return llvm::any_of(Kind.Pairs, Names); });
}

} // namespace lifelint
