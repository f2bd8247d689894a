#pragma once

#include "Engine/World.h"

enum class ESlateVisibility : uint8 { Visible, Collapsed, Hidden, HitTestInvisible, SelfHitTestInvisible };
struct FGeometry {};

class UWidget : public UObject {
  GENERATED_BODY()

  using UObject::UObject;
  ESlateVisibility GetVisibility() const { return Visibility; }
  virtual void SetVisibility(ESlateVisibility InVisibility) { Visibility = InVisibility; }
  UGameInstance *GetGameInstance() const { return GetWorld() ? GetWorld()->GetGameInstance() : nullptr; }
  virtual void RemoveFromParent() {}

private:
  ESlateVisibility Visibility = ESlateVisibility::Visible;
};

class UUserWidget : public UWidget {
  GENERATED_BODY()

  using UWidget::UWidget;
  virtual bool Initialize();
  bool IsInViewport() const;
  /// Each addition constructs the widget again, and each removal destructs it.
  void AddToViewport(int32 ZOrder = 0);
  void RemoveFromParent() override;
  /// Declared only: the model has no players.
  APlayerController *GetOwningPlayer() const;

protected:
  virtual void NativeOnInitialized() {}
  virtual void NativePreConstruct() {}
  virtual void NativeConstruct() {}
  virtual void NativeTick(const FGeometry &, float /*DeltaTime*/) {}
  virtual void NativeDestruct() {}
};

template <class T = UUserWidget>
T *CreateWidget(UObject *Owner, TSubclassOf<UUserWidget> Class = T::StaticClass(), const FName &Name = NAME_None) {
  T *Widget = NewObject<T>(Owner, Class, Name);
  static_cast<UUserWidget *>(Widget)->Initialize();
  return Widget;
}
