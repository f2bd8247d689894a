#pragma once

#include "Components/ActorComponent.h"

class USceneComponent : public UActorComponent {
  GENERATED_BODY()

  using UActorComponent::UActorComponent;
  USceneComponent *GetAttachParent() const { return AttachParent.Get(); }
  void SetupAttachment(USceneComponent *Parent, const FName & /*Socket*/ = NAME_None) {
    ensureMsgf(!IsRegistered(), TEXT("SetupAttachment is for components that are not registered yet"));
    AttachParent = Parent;
  }
  bool AttachToComponent(USceneComponent *Parent, const FAttachmentTransformRules &,
                         const FName & /*Socket*/ = NAME_None) {
    AttachParent = Parent;
    return true;
  }
  bool IsVisible() const { return bVisible; }
  void SetVisibility(bool bNewVisibility) { bVisible = bNewVisibility; }

private:
  TWeakObjectPtr<USceneComponent> AttachParent;
  bool bVisible = true;
};
