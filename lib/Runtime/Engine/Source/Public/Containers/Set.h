#pragma once

#include "Containers/Array.h"

/// Searches linearly, so elements need only `==`.
template <class T> class TSet {
public:
  int32 Num() const { return Elements.Num(); }
  bool IsEmpty() const { return Elements.IsEmpty(); }
  bool Contains(const T &Item) const { return Elements.Contains(Item); }
  void Add(const T &Item) { Elements.AddUnique(Item); }
  void Emplace(const T &Item) { Add(Item); }
  int32 Remove(const T &Item) { return Elements.Remove(Item); }
  void Reset() { Elements.Reset(); }
  void Empty(int32 /*Slack*/ = 0) { Elements.Empty(); }
  TArray<T> Array() const { return Elements; }

  T *begin() { return Elements.begin(); }
  T *end() { return Elements.end(); }
  const T *begin() const { return Elements.begin(); }
  const T *end() const { return Elements.end(); }
  auto CreateIterator() { return Elements.CreateIterator(); }

private:
  TArray<T> Elements;
};
