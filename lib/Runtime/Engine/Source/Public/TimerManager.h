#pragma once

#include "CoreMinimal.h"
#include "Engine/TimerHandle.h"

DECLARE_DELEGATE(FTimerDelegate)

class FTimerManager {
public:
  /// Replaces the timer that \p Handle names. A \p Rate of zero or less only clears it.
  void SetTimer(FTimerHandle &Handle, const FTimerDelegate &Delegate, float Rate, bool bLoop, float FirstDelay = -1.f);
  void SetTimer(FTimerHandle &Handle, TFunction<void()> &&Callback, float Rate, bool bLoop, float FirstDelay = -1.f);
  template <class T, class Method>
  void SetTimer(FTimerHandle &Handle, T *Object, Method Member, float Rate, bool bLoop = false,
                float FirstDelay = -1.f) {
    SetTimer(Handle, FTimerDelegate::CreateUObject(Object, Member), Rate, bLoop, FirstDelay);
  }
  FTimerHandle SetTimerForNextTick(const FTimerDelegate &Delegate);
  FTimerHandle SetTimerForNextTick(TFunction<void()> &&Callback);
  template <class T, class Method> FTimerHandle SetTimerForNextTick(T *Object, Method Member) {
    return SetTimerForNextTick(FTimerDelegate::CreateUObject(Object, Member));
  }

  void ClearTimer(FTimerHandle &Handle);
  /// Misses the timers that hold a plain lambda.
  void ClearAllTimersForObject(const void *Object);
  bool IsTimerActive(FTimerHandle Handle) const;
  bool TimerExists(FTimerHandle Handle) const { return IsTimerActive(Handle); }
  void Tick(float DeltaTime);

private:
  struct FTimer {
    FTimerHandle Handle;
    FTimerDelegate Delegate;
    double Due;
    /// Zero for a timer that fires once.
    float Period;
  };
  FTimerHandle Add(const FTimerDelegate &Delegate, float Delay, float Period);
  FTimer *Find(FTimerHandle Handle) const;

  TArray<FTimer> Timers;
  double Now = 0;
  uint64 LastId = 0;
};
