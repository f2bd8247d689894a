#pragma once

#include "Engine/EngineTypes.h"

/// Joins the actor at the end of its outer chain, which then keeps it alive.
class UActorComponent : public UObject {
  GENERATED_BODY()

  using UObject::UObject;
  AActor *GetOwner() const;
  template <class T> T *GetOwner() const { return Cast<T>(GetOwner()); }
  ENetRole GetOwnerRole() const;
  bool IsRegistered() const { return bRegistered; }
  bool HasBeenCreated() const { return bHasBeenCreated; }
  bool HasBeenInitialized() const { return bHasBeenInitialized; }
  bool HasBegunPlay() const { return bHasBegunPlay; }
  bool IsActive() const { return bIsActive; }
  void SetComponentTickEnabled(bool bEnabled) { PrimaryComponentTick.bStartWithTickEnabled = bEnabled; }

  /// Registers, then catches up with the owner: InitializeComponent and BeginPlay if it has had them.
  void RegisterComponent();
  void UnregisterComponent();
  virtual void DestroyComponent(bool bPromoteChildren = false);
  virtual void Activate(bool /*bReset*/ = false) { bIsActive = true; }
  virtual void Deactivate() { bIsActive = false; }

  virtual void OnComponentCreated() { bHasBeenCreated = true; }
  virtual void OnRegister() { bRegistered = true; }
  virtual void InitializeComponent() { bHasBeenInitialized = true; }
  virtual void BeginPlay() { bHasBegunPlay = true; }
  virtual void TickComponent(float /*DeltaTime*/, ELevelTick, FActorComponentTickFunction *) {}
  virtual void EndPlay(const EEndPlayReason::Type) { bHasBegunPlay = false; }
  virtual void UninitializeComponent() { bHasBeenInitialized = false; }
  virtual void OnUnregister() { bRegistered = false; }
  virtual void OnComponentDestroyed(bool /*bDestroyingHierarchy*/) { bHasBeenCreated = false; }

  void PostInitProperties() override;
  /// Runs whatever teardown is still outstanding.
  void BeginDestroy() override;

  FActorComponentTickFunction PrimaryComponentTick;
  bool bWantsInitializeComponent = false;
  bool bAutoActivate = false;

private:
  friend class AActor;
  // Each step does nothing unless it is due.
  void RouteInitialize();
  void RouteBeginPlay();
  void RouteEndPlay(EEndPlayReason::Type Reason);
  void RouteUninitialize();
  void TearDown(bool bDestroyingHierarchy);

  bool bRegistered = false;
  bool bHasBeenCreated = false;
  bool bHasBeenInitialized = false;
  bool bHasBegunPlay = false;
  bool bIsActive = false;
};
