#pragma once

// Gameplay classes that code can be compiled against but not linked with.

#include "Engine/Engine.h"
#include "Subsystems/EngineSubsystem.h"

class APlayerState;
class UAnimInstance;
class UInputComponent;
class ULocalPlayer;
class UMaterialInterface;
class USoundBase;
class UStaticMesh;

class UPrimitiveComponent : public USceneComponent {
  GENERATED_BODY()

  using USceneComponent::USceneComponent;
  void SetMaterial(int32 Slot, UMaterialInterface *Material);

  TBaseDynamicMulticastDelegate<UPrimitiveComponent *, AActor *, UPrimitiveComponent *, int32, bool, const FHitResult &>
      OnComponentBeginOverlap;
  TBaseDynamicMulticastDelegate<UPrimitiveComponent *, AActor *, UPrimitiveComponent *, FVector, const FHitResult &>
      OnComponentHit;
};

class UStaticMeshComponent : public UPrimitiveComponent {
  GENERATED_BODY()

  using UPrimitiveComponent::UPrimitiveComponent;
  bool SetStaticMesh(UStaticMesh *Mesh);
};

class USkeletalMeshComponent : public UPrimitiveComponent {
  GENERATED_BODY()

  UAnimInstance *GetAnimInstance() const;
};

class UBoxComponent : public UPrimitiveComponent {
  GENERATED_BODY()
};

class USphereComponent : public UPrimitiveComponent {
  GENERATED_BODY()
};

class UAudioComponent : public USceneComponent {
  GENERATED_BODY()

  void Play();
  void Stop();
};

class APawn : public AActor {
  GENERATED_BODY()

  using AActor::AActor;
  AController *GetController() const;
  template <class T> T *GetController() const { return Cast<T>(GetController()); }
  APlayerState *GetPlayerState() const;
  bool IsLocallyControlled() const;
  virtual void PossessedBy(AController *NewController);
  virtual void UnPossessed();
  virtual void SetupPlayerInputComponent(UInputComponent *Input);
};

class ACharacter : public APawn {
  GENERATED_BODY()

  using APawn::APawn;
  USkeletalMeshComponent *GetMesh() const;

  int32 JumpMaxCount;
};

class AController : public AActor {
  GENERATED_BODY()

  using AActor::AActor;
  APawn *GetPawn() const;
  template <class T> T *GetPawn() const { return Cast<T>(GetPawn()); }
  bool IsLocalController() const;
  void Possess(APawn *Pawn);

protected:
  virtual void OnPossess(APawn *Pawn);
  virtual void OnUnPossess();
};

class APlayerController : public AController {
  GENERATED_BODY()

  using AController::AController;
  ULocalPlayer *GetLocalPlayer() const;

protected:
  virtual void SetupInputComponent();
};

class AAIController : public AController {
  GENERATED_BODY()

  using AController::AController;
};

class AHUD : public AActor {
  GENERATED_BODY()
};

class AInfo : public AActor {
  GENERATED_BODY()

  using AActor::AActor;
};

class APlayerState : public AInfo {
  GENERATED_BODY()

  using AInfo::AInfo;
};

class AGameModeBase : public AInfo {
  GENERATED_BODY()

  using AInfo::AInfo;
  virtual void InitGame(const FString &MapName, const FString &Options, FString &ErrorMessage);
  virtual void StartPlay();
  virtual void PostLogin(APlayerController *NewPlayer);

  TSubclassOf<APawn> DefaultPawnClass;
};

class AGameMode : public AGameModeBase {
  GENERATED_BODY()
};

class AGameStateBase : public AInfo {
  GENERATED_BODY()

  using AInfo::AInfo;
};

class AGameState : public AGameStateBase {
  GENERATED_BODY()
};

class ULocalPlayer : public UObject {
  GENERATED_BODY()

  template <class T> T *GetSubsystem() const { return Subsystems.GetSubsystem<T>(); }

private:
  FSubsystemCollectionBase Subsystems;
};

class ULocalPlayerSubsystem : public USubsystem {
  GENERATED_BODY()

  ULocalPlayer *GetLocalPlayer() const;
};

class UEditorSubsystem : public UDynamicSubsystem {
  GENERATED_BODY()
};

class UAnimInstance : public UObject {
  GENERATED_BODY()

  using UObject::UObject;
  APawn *TryGetPawnOwner() const;
  AActor *GetOwningActor() const;
  virtual void NativeInitializeAnimation();
  virtual void NativeBeginPlay();
  virtual void NativeUpdateAnimation(float DeltaSeconds);
  virtual void NativeUninitializeAnimation();
};

class UBlueprintFunctionLibrary : public UObject {
  GENERATED_BODY()
};

class UBlueprintAsyncActionBase : public UObject {
  GENERATED_BODY()

  virtual void Activate();
  virtual void SetReadyToDestroy();
  void RegisterWithGameInstance(const UObject *WorldContext);
};

class UGameplayStatics : public UBlueprintFunctionLibrary {
  GENERATED_BODY()

  static UGameInstance *GetGameInstance(const UObject *WorldContext);
  static AGameModeBase *GetGameMode(const UObject *WorldContext);
  static AGameStateBase *GetGameState(const UObject *WorldContext);
  static APlayerController *GetPlayerController(const UObject *WorldContext, int32 PlayerIndex);
  static APawn *GetPlayerPawn(const UObject *WorldContext, int32 PlayerIndex);
  static ACharacter *GetPlayerCharacter(const UObject *WorldContext, int32 PlayerIndex);
  static AActor *GetActorOfClass(const UObject *WorldContext, TSubclassOf<AActor> Class);
  static void GetAllActorsOfClass(const UObject *WorldContext, TSubclassOf<AActor> Class, TArray<AActor *> &Actors);
  static double GetTimeSeconds(const UObject *WorldContext);
  static FString GetPlatformName();
  static void OpenLevel(const UObject *WorldContext, FName LevelName);
  static void PlaySound2D(const UObject *WorldContext, USoundBase *Sound);
  static void PlaySoundAtLocation(const UObject *WorldContext, USoundBase *Sound, FVector Location);
  static UAudioComponent *SpawnSoundAttached(USoundBase *Sound, USceneComponent *Parent);
  static UObject *SpawnObject(TSubclassOf<UObject> Class, UObject *Outer);
  static AActor *
  BeginDeferredActorSpawnFromClass(const UObject *WorldContext, TSubclassOf<AActor> Class, const FTransform &Transform,
                                   ESpawnActorCollisionHandlingMethod = ESpawnActorCollisionHandlingMethod::Undefined,
                                   AActor *Owner = nullptr,
                                   ESpawnActorScaleMethod = ESpawnActorScaleMethod::MultiplyWithRoot);
  static AActor *FinishSpawningActor(AActor *Actor, const FTransform &Transform,
                                     ESpawnActorScaleMethod = ESpawnActorScaleMethod::MultiplyWithRoot);
};
