#pragma once

#include "CoreTypes.h"

/// A raw pointer by another name: it keeps its target alive only as a property.
template <class T> struct TObjectPtr {
  TObjectPtr() = default;
  TObjectPtr(TYPE_OF_NULLPTR) {}
  TObjectPtr(T *InObject) : Object(InObject) {}
  template <class U>
    requires __is_convertible
  (U *, T *) TObjectPtr(const TObjectPtr<U> &Other) : Object(Other.Get()) {}
  TObjectPtr &operator=(TYPE_OF_NULLPTR) {
    Object = nullptr;
    return *this;
  }
  TObjectPtr &operator=(T *InObject) {
    Object = InObject;
    return *this;
  }
  template <class U> TObjectPtr &operator=(const TObjectPtr<U> &Other) {
    Object = Other.Get();
    return *this;
  }

  T *Get() const { return Object; }
  operator T *() const { return Object; }
  T *operator->() const { return Object; }
  T &operator*() const { return *Object; }
  explicit operator bool() const { return Object; }
  bool operator!() const { return !Object; }

private:
  T *Object = nullptr;
};

template <class T> T *ToRawPtr(const TObjectPtr<T> &Object) { return Object.Get(); }
