#pragma once

#include "CoreTypes.h"

template <class T> constexpr __remove_reference_t(T) &&MoveTemp(T &&Value) {
  return static_cast<__remove_reference_t(T) &&>(Value);
}
template <class T> constexpr T &&Forward(__remove_reference_t(T) &Value) { return static_cast<T &&>(Value); }

template <class T> void Swap(T &Left, T &Right) {
  T Saved = MoveTemp(Left);
  Left = MoveTemp(Right);
  Right = MoveTemp(Saved);
}

/// Gives a variable a value until the end of the scope.
template <class T> class TGuardValue {
public:
  TGuardValue(T &InVariable, const T &Value) : Variable(InVariable), Saved(InVariable) { Variable = Value; }
  TGuardValue(const TGuardValue &) = delete;
  ~TGuardValue() { Variable = Saved; }

private:
  T &Variable;
  T Saved;
};

namespace UE::Model {
/// Selects the model's placement new, which spares every user of these headers a parse of <new>.
struct FAt {
  void *Address;
};
} // namespace UE::Model

inline void *operator new(SIZE_T, UE::Model::FAt Place) { return Place.Address; }
