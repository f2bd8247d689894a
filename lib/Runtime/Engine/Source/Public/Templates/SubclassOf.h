#pragma once

#include "UObject/Object.h"

template <class T> class TSubclassOf {
public:
  TSubclassOf(UClass *InClass = nullptr) : Class(InClass) {}
  template <class U> TSubclassOf(const TSubclassOf<U> &Other) : Class(Other.Get()) {}

  UClass *Get() const { return Class; }
  UClass *operator*() const { return Class; }
  UClass *operator->() const { return Class; }
  operator UClass *() const { return Class; }
  T *GetDefaultObject() const { return Class ? Class->GetDefaultObject<T>() : nullptr; }

private:
  UClass *Class;
};
