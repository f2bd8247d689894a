#pragma once

#include "CoreMinimal.h"
#include "Tickable.h"
#include "UObject/Object.h"

#include "SCTickableObject.generated.h"

/// A UObject that ticks between Initialize and Shutdown, on the game thread.
///
/// Its owner creates it with an outer that has a world, keeps it in a UPROPERTY, initializes it outside any
/// constructor, and shuts it down before letting go of it.
UCLASS(Abstract, Blueprintable, BlueprintType)
class STILLCOOKINGCORE_API USCTickableObject : public UObject, public FTickableGameObject {
  GENERATED_BODY()

public:
  USCTickableObject();

  /// Starts the object's working life in the world of its outer. Without a world it logs an error and may be retried.
  UFUNCTION(BlueprintCallable, Category = "Tickable Object")
  void Initialize();

  /// Ends the working life, if it has begun. The cleanup of the object's world does the same.
  UFUNCTION(BlueprintCallable, Category = "Tickable Object")
  void Shutdown();

  UFUNCTION(BlueprintCallable, Category = "Tickable Object")
  void EnableTick();

  UFUNCTION(BlueprintCallable, Category = "Tickable Object")
  void DisableTick();

  /// Sets the least time between Tick events. Zero, or less, means every frame.
  UFUNCTION(BlueprintCallable, Category = "Tickable Object")
  void SetTickInterval(float NewTickInterval);

  UFUNCTION(BlueprintPure, Category = "Tickable Object")
  bool IsInitialized() const { return bInitialized; }

  /// Whether the object means to tick, initialized or not.
  UFUNCTION(BlueprintPure, Category = "Tickable Object")
  bool IsTickEnabled() const { return bWantsTick; }

  UFUNCTION(BlueprintPure, Category = "Tickable Object")
  float GetTickInterval() const { return TickInterval; }

  UWorld *GetWorld() const override;
#if WITH_EDITOR
  bool ImplementsGetWorld() const override { return true; }
#endif

  /// Read when the object is created and at each Shutdown, never by Initialize.
  UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Tickable Object")
  bool bStartTickingOnInitialize = true;

  UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Tickable Object")
  bool bTickWhenPaused = false;

  /// Allows ticks in editor worlds, and with them ticks through a pause of play in editor.
  UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Tickable Object")
  bool bTickInEditor = false;

protected:
  UFUNCTION(BlueprintNativeEvent, Category = "Tickable Object", meta = (DisplayName = "Initialize"))
  void ReceiveInitialize();
  virtual void ReceiveInitialize_Implementation();

  UFUNCTION(BlueprintNativeEvent, Category = "Tickable Object", meta = (DisplayName = "Tick"))
  void ReceiveTick(float DeltaTime);
  virtual void ReceiveTick_Implementation(float DeltaTime);

  /// Fires while the object is still initialized and has its world.
  UFUNCTION(BlueprintNativeEvent, Category = "Tickable Object", meta = (DisplayName = "Shutdown"))
  void ReceiveShutdown();
  virtual void ReceiveShutdown_Implementation();

  void PostInitProperties() override;
  void BeginDestroy() override;

  ETickableTickType GetTickableTickType() const override;
  UWorld *GetTickableGameObjectWorld() const override;
  TStatId GetStatId() const override;
  void Tick(float DeltaTime) final;
  bool IsTickable() const final;
  bool IsTickableWhenPaused() const final { return bTickWhenPaused; }
  bool IsTickableInEditor() const final { return bTickInEditor; }

private:
  void ApplyTickIntent();
  void HandleWorldCleanup(UWorld *World, bool bSessionEnded, bool bCleanupResources);
  void UnbindFromWorldCleanup();

  UPROPERTY(EditDefaultsOnly, Category = "Tickable Object", meta = (ClampMin = "0", Units = "s"))
  float TickInterval = 0.f;

  TWeakObjectPtr<UWorld> RememberedWorld;
  FDelegateHandle WorldCleanupHandle;
  float AccumulatedTime = 0.f;
  bool bInitialized = false;
  bool bWantsTick = false;
};
