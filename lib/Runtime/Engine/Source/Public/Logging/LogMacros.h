#pragma once

#include "CoreTypes.h"

namespace ELogVerbosity {
enum Type : uint8 { NoLogging, Fatal, Error, Warning, Display, Log, Verbose, VeryVerbose, All = VeryVerbose };
} // namespace ELogVerbosity

struct FLogCategoryBase {
  const TCHAR *Name;
};

struct FMsg {
  static void Logf(const FLogCategoryBase &Category, ELogVerbosity::Type Verbosity, const TCHAR *Format, ...);
  [[noreturn]] static void Fatalf(const TCHAR *Format, ...);
};

#define DECLARE_LOG_CATEGORY_EXTERN(Name, DefaultVerbosity, CompiledVerbosity) extern FLogCategoryBase Name
#define DEFINE_LOG_CATEGORY(Name) FLogCategoryBase Name{#Name};
#define DEFINE_LOG_CATEGORY_STATIC(Name, DefaultVerbosity, CompiledVerbosity) static FLogCategoryBase Name{#Name};

#define UE_LOG(Category, Verbosity, ...)                                                                               \
  {                                                                                                                    \
    if constexpr (ELogVerbosity::Verbosity == ELogVerbosity::Fatal)                                                    \
      FMsg::Fatalf(__VA_ARGS__);                                                                                       \
    else if constexpr (!UE_BUILD_SHIPPING)                                                                             \
      FMsg::Logf(Category, ELogVerbosity::Verbosity, __VA_ARGS__);                                                     \
  }
#define UE_CLOG(Condition, Category, Verbosity, ...)                                                                   \
  {                                                                                                                    \
    if (Condition)                                                                                                     \
      UE_LOG(Category, Verbosity, __VA_ARGS__)                                                                         \
  }

DECLARE_LOG_CATEGORY_EXTERN(LogTemp, Log, All);
