#pragma once

#include "CoreTypes.h"

struct FDebug {
  [[noreturn]] static void CheckFailed(const TCHAR *Condition, const TCHAR *Format, ...);
  /// Records the failure: every time if \p bAlways, else the first time at each \p File and \p Line.
  static bool EnsureFailed(bool bAlways, const TCHAR *File, int32 Line, const TCHAR *Format, ...);
};

#define checkf(Condition, ...)                                                                                         \
  {                                                                                                                    \
    if (UNLIKELY(!(Condition)))                                                                                        \
      FDebug::CheckFailed(#Condition, __VA_ARGS__);                                                                    \
  }
#define check(Condition) checkf(Condition, TEXT(""))
#define checkSlow(Condition) check(Condition)
#define checkNoEntry() check(false)
#define unimplemented() check(false)
#define verify(Condition) check(Condition)
#define verifyf(Condition, ...) checkf(Condition, __VA_ARGS__)

#if UE_BUILD_SHIPPING
#define UE_ENSURE_IMPL(bAlways, Condition, ...) LIKELY(Condition)
#else
#define UE_ENSURE_IMPL(bAlways, Condition, ...)                                                                        \
  (LIKELY(Condition) || (FDebug::EnsureFailed(bAlways, __FILE__, __LINE__, __VA_ARGS__) && false))
#endif
#define ensure(Condition) UE_ENSURE_IMPL(false, Condition, TEXT("%s"), #Condition)
#define ensureMsgf(Condition, ...) UE_ENSURE_IMPL(false, Condition, __VA_ARGS__)
#define ensureAlways(Condition) UE_ENSURE_IMPL(true, Condition, TEXT("%s"), #Condition)
#define ensureAlwaysMsgf(Condition, ...) UE_ENSURE_IMPL(true, Condition, __VA_ARGS__)
