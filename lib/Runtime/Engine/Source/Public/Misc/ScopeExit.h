#pragma once

#include "Templates/UnrealTemplate.h"

namespace ScopeExitSupport {
template <class Callable> class TScopeGuard {
public:
  explicit TScopeGuard(Callable &&InBody) : Body(MoveTemp(InBody)) {}
  TScopeGuard(const TScopeGuard &) = delete;
  ~TScopeGuard() { Body(); }

private:
  Callable Body;
};

struct FScopeGuardSyntaxSupport {
  template <class Callable> TScopeGuard<Callable> operator+(Callable Body) {
    return TScopeGuard<Callable>(MoveTemp(Body));
  }
};
} // namespace ScopeExitSupport

#define ON_SCOPE_EXIT                                                                                                  \
  const auto PREPROCESSOR_JOIN(ScopeGuard_, __LINE__) = ::ScopeExitSupport::FScopeGuardSyntaxSupport() + [&]()
