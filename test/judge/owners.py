"""The kinds of owner, and the events in which each sets up and tears down."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    name: str
    parameters: str = ""
    arguments: str = ""
    access: str = "public"


REASON = "const EEndPlayReason::Type Reason"
BEGIN_PLAY = Event("BeginPlay", access="protected")
END_PLAY = Event("EndPlay", REASON, "Reason", "protected")
ON_CONSTRUCTION = Event("OnConstruction", "const FTransform& Transform", "Transform")
TICK = Event("Tick", "float DeltaSeconds", "DeltaSeconds")
DESTROYED = Event("Destroyed")
BEGIN_DESTROY = Event("BeginDestroy")
INITIALIZE_COMPONENT = Event("InitializeComponent")
INITIALIZE = Event("Initialize", "FSubsystemCollectionBase& Collection", "Collection")
DEINITIALIZE = Event("Deinitialize")
WORLD_BEGIN_PLAY = Event("OnWorldBeginPlay", "UWorld& InWorld", "InWorld")


@dataclass(frozen=True)
class Family:
    prefix: str
    # Outers that resolve a world and last as long as the owner.
    outers: tuple[str, ...]
    # An expression that gives the actor, if the owner is one or has one.
    actor: str = ""
    # Whether world cleanup always comes before the owner is collected.
    lasts_with_world: bool = False


ACTOR = Family("A", ("this", "this", "this", "GetWorld()", "GetGameInstance()"), actor="this")
COMPONENT = Family("U", ("this", "this", "GetOwner()"), actor="GetOwner()")
WIDGET = Family("U", ("this", "this", "GetWorld()"))
SERVICE = Family("U", ("this",), lasts_with_world=True)


@dataclass(frozen=True)
class Kind:
    base: str
    header: str
    family: Family
    setup: Event
    teardown: Event
    weight: int = 1


_ACTOR = "GameFramework/Actor.h"
_COMPONENT = "Components/ActorComponent.h"
_WORLD = "Subsystems/WorldSubsystem.h"
KINDS = (
    Kind("AActor", _ACTOR, ACTOR, BEGIN_PLAY, END_PLAY, weight=12),
    Kind("AActor", _ACTOR, ACTOR, Event("PostInitializeComponents"), END_PLAY, weight=2),
    Kind("AGameStateBase", "GameFramework/GameStateBase.h", ACTOR, BEGIN_PLAY, END_PLAY),
    Kind("UActorComponent", _COMPONENT, COMPONENT, BEGIN_PLAY, END_PLAY, weight=4),
    Kind("UActorComponent", _COMPONENT, COMPONENT, INITIALIZE_COMPONENT, Event("UninitializeComponent")),
    Kind("USceneComponent", "Components/SceneComponent.h", COMPONENT, Event("OnRegister"), Event("OnUnregister")),
    Kind("UUserWidget", "Blueprint/UserWidget.h", WIDGET, Event("NativeConstruct"), Event("NativeDestruct"), weight=2),
    Kind("UWorldSubsystem", _WORLD, SERVICE, INITIALIZE, DEINITIALIZE),
    Kind("UWorldSubsystem", _WORLD, SERVICE, WORLD_BEGIN_PLAY, DEINITIALIZE),
    Kind("UGameInstanceSubsystem", "Subsystems/GameInstanceSubsystem.h", SERVICE, INITIALIZE, DEINITIALIZE),
    Kind("UGameInstance", "Engine/GameInstance.h", SERVICE, Event("Init"), Event("Shutdown")),
)
# It has no world, so it is never a fit outer.
ENGINE_SUBSYSTEM = Kind("UEngineSubsystem", "Subsystems/EngineSubsystem.h", SERVICE, INITIALIZE, DEINITIALIZE)
