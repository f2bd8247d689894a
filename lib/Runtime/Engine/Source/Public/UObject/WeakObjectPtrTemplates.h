#pragma once

#include "UObject/ObjectPtr.h"
#include "UObject/WeakObjectPtr.h"

template <class T> class TStrongObjectPtr;

template <class T = UObject> struct TWeakObjectPtr {
  TWeakObjectPtr() = default;
  TWeakObjectPtr(TYPE_OF_NULLPTR) {}
  TWeakObjectPtr(T *Object) : Weak(Object) {}
  template <class U> TWeakObjectPtr(TObjectPtr<U> Object) : TWeakObjectPtr(Object.Get()) {}
  template <class U> TWeakObjectPtr(const TWeakObjectPtr<U> &Other) : TWeakObjectPtr(Other.Get()) {}
  template <class U> TWeakObjectPtr &operator=(U *Object) { return *this = TWeakObjectPtr(Object); }

  T *Get(bool bEvenIfGarbage = false) const { return static_cast<T *>(Weak.Get(bEvenIfGarbage)); }
  T *operator->() const { return Get(); }
  T &operator*() const { return *Get(); }
  TStrongObjectPtr<T> Pin() const { return TStrongObjectPtr<T>(Get()); }
  bool IsValid() const { return Weak.IsValid(); }
  bool IsStale() const { return Weak.IsStale(); }
  bool IsExplicitlyNull() const { return Weak.IsExplicitlyNull(); }
  bool operator==(const TWeakObjectPtr &Other) const { return Get() == Other.Get(); }
  void Reset() { Weak = FWeakObjectPtr(); }

private:
  FWeakObjectPtr Weak;
};

template <class T> TWeakObjectPtr(TObjectPtr<T>) -> TWeakObjectPtr<T>;
template <class T> TWeakObjectPtr<T> MakeWeakObjectPtr(T *Object) { return Object; }
