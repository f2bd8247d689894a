#pragma once

#include "Containers/Array.h"

template <class T> class TOptional {
public:
  TOptional() = default;
  TOptional(const T &Value) { Emplace(Value); }
  TOptional &operator=(const T &Value) {
    Emplace(Value);
    return *this;
  }

  bool IsSet() const { return !Storage.IsEmpty(); }
  explicit operator bool() const { return IsSet(); }
  T &GetValue() { return Storage[0]; }
  const T &GetValue() const { return Storage[0]; }
  T Get(const T &Default) const { return IsSet() ? GetValue() : Default; }
  T &operator*() { return GetValue(); }
  T *operator->() { return &GetValue(); }
  T &Emplace(T Value) {
    Reset();
    return Storage.Emplace_GetRef(MoveTemp(Value));
  }
  void Reset() { Storage.Reset(); }

private:
  TArray<T> Storage;
};
