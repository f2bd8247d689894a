#pragma once

#include "Templates/SharedPointer.h"

namespace UE::Model {
template <class Signature> class TCallable;

/// The storage of the three function wrappers. Copies share one callable, unlike the engine's.
template <class Result, class... Args> class TCallable<Result(Args...)> {
public:
  Result operator()(Args... Arguments) const { return Invoke(Stored, Forward<Args>(Arguments)...); }
  explicit operator bool() const { return Invoke; }
  bool IsSet() const { return Invoke; }
  void Reset() { *this = TCallable(); }

protected:
  template <class Callable> void Store(Callable Body) {
    Stored = new Callable(MoveTemp(Body));
    Count = FSharedCount(Stored, [](const void *Dead) { delete static_cast<const Callable *>(Dead); });
    Invoke = [](void *Target, Args... Arguments) {
      return static_cast<Result>((*static_cast<Callable *>(Target))(Forward<Args>(Arguments)...));
    };
  }

private:
  Result (*Invoke)(void *, Args...) = nullptr;
  void *Stored = nullptr;
  FSharedCount Count;
};

template <class Callable, class Signature> inline constexpr bool IsCallableAs = false;
template <class Callable, class Result, class... Args>
inline constexpr bool IsCallableAs<Callable, Result(Args...)> =
    requires(Callable Body, Args... Arguments) { Body(Forward<Args>(Arguments)...); };
} // namespace UE::Model

template <class Signature> class TFunction : public UE::Model::TCallable<Signature> {
public:
  TFunction(TYPE_OF_NULLPTR = nullptr) {}
  template <class Callable>
    requires UE::Model::IsCallableAs<Callable, Signature>
  TFunction(Callable Body) {
    this->Store(MoveTemp(Body));
  }
};

template <class Signature> class TUniqueFunction : public UE::Model::TCallable<Signature> {
public:
  TUniqueFunction(TYPE_OF_NULLPTR = nullptr) {}
  template <class Callable>
    requires UE::Model::IsCallableAs<Callable, Signature>
  TUniqueFunction(Callable Body) {
    this->Store(MoveTemp(Body));
  }
};

template <class Signature> class TFunctionRef : public UE::Model::TCallable<Signature> {
public:
  template <class Callable>
    requires UE::Model::IsCallableAs<Callable, Signature>
  TFunctionRef(Callable Body) {
    this->Store(MoveTemp(Body));
  }
};
