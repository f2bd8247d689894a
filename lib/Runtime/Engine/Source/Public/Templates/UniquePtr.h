#pragma once

#include "Templates/UnrealTemplate.h"

template <class T> class TUniquePtr {
public:
  TUniquePtr() = default;
  TUniquePtr(TYPE_OF_NULLPTR) {}
  explicit TUniquePtr(T *InObject) : Object(InObject) {}
  TUniquePtr(TUniquePtr &&Other) noexcept : Object(Other.Release()) {}
  template <class U> TUniquePtr(TUniquePtr<U> &&Other) : Object(Other.Release()) {}
  TUniquePtr &operator=(TUniquePtr &&Other) noexcept {
    Reset(Other.Release());
    return *this;
  }
  ~TUniquePtr() { Reset(); }

  T *Get() const { return Object; }
  T *operator->() const { return Object; }
  T &operator*() const { return *Object; }
  bool IsValid() const { return Object; }
  explicit operator bool() const { return Object; }
  T *Release() {
    T *Released = Object;
    Object = nullptr;
    return Released;
  }
  void Reset(T *Replacement = nullptr) {
    Swap(Object, Replacement);
    delete Replacement;
  }

private:
  T *Object = nullptr;
};

template <class T, class... Args> TUniquePtr<T> MakeUnique(Args &&...Arguments) {
  return TUniquePtr<T>(new T(Forward<Args>(Arguments)...));
}
