#pragma once

#include "UObject/Object.h"

/// Makes its target a root for as long as it points there.
template <class T> class TStrongObjectPtr {
public:
  TStrongObjectPtr(TYPE_OF_NULLPTR = nullptr) {}
  explicit TStrongObjectPtr(T *InObject) { Reset(InObject); }
  TStrongObjectPtr(const TStrongObjectPtr &) = default;
  TStrongObjectPtr(TStrongObjectPtr &&Other) noexcept { SwapWith(Other); }
  TStrongObjectPtr &operator=(TStrongObjectPtr Other) {
    SwapWith(Other);
    return *this;
  }

  T *Get() const { return Object; }
  T *operator->() const { return Object; }
  T &operator*() const { return *Object; }
  bool IsValid() const { return Object; }
  explicit operator bool() const { return Object; }
  bool operator==(const TStrongObjectPtr &Other) const { return Object == Other.Object; }
  void Reset(T *InObject = nullptr) {
    Object = InObject;
    // As in the engine, T may be incomplete here, and UObject is its first base.
    Reference = UE::Model::HoldStrongly(reinterpret_cast<const UObject *>(InObject));
  }

private:
  void SwapWith(TStrongObjectPtr &Other) {
    Swap(Object, Other.Object);
    Swap(Reference, Other.Reference);
  }

  T *Object = nullptr;
  UE::Model::FSharedCount Reference;
};
