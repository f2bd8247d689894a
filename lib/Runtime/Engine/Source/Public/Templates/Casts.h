#pragma once

#include "UObject/Object.h"

template <class To, class From> To *Cast(From *Object) { return dynamic_cast<To *>(Object); }
template <class To, class From> const To *Cast(const From *Object) { return dynamic_cast<const To *>(Object); }
template <class To, class From> To *Cast(const TObjectPtr<From> &Object) { return Cast<To>(Object.Get()); }

template <class To, class From> To *CastChecked(From *Object) {
  check(Cast<To>(Object));
  return const_cast<To *>(Cast<To>(Object));
}
template <class To, class From> To *CastChecked(const TObjectPtr<From> &Object) {
  return CastChecked<To>(Object.Get());
}
