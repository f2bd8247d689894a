#pragma once

#include "Containers/Array.h"

template <class KeyType, class ValueType> struct TPair {
  KeyType Key;
  ValueType Value;
};

/// Searches linearly, so keys need only `==`.
template <class KeyType, class ValueType> class TMap {
public:
  using ElementType = TPair<KeyType, ValueType>;

  class TIterator : public TIndexedContainerIterator<TArray<ElementType>, ElementType> {
  public:
    using TIndexedContainerIterator<TArray<ElementType>, ElementType>::TIndexedContainerIterator;
    KeyType &Key() const { return (**this).Key; }
    ValueType &Value() const { return (**this).Value; }
  };

  int32 Num() const { return Pairs.Num(); }
  bool IsEmpty() const { return Pairs.IsEmpty(); }
  bool Contains(const KeyType &Key) const { return FindPair(Key); }
  ValueType *Find(const KeyType &Key) { return Contains(Key) ? &FindPair(Key)->Value : nullptr; }
  const ValueType *Find(const KeyType &Key) const { return Contains(Key) ? &FindPair(Key)->Value : nullptr; }
  ValueType FindRef(const KeyType &Key) const { return Contains(Key) ? *Find(Key) : ValueType(); }
  ValueType &FindChecked(const KeyType &Key) {
    check(Contains(Key));
    return *Find(Key);
  }
  const ValueType &FindChecked(const KeyType &Key) const {
    check(Contains(Key));
    return *Find(Key);
  }
  ValueType &operator[](const KeyType &Key) { return FindChecked(Key); }
  const ValueType &operator[](const KeyType &Key) const { return FindChecked(Key); }

  ValueType &FindOrAdd(const KeyType &Key) {
    return Contains(Key) ? *Find(Key) : Pairs.Emplace_GetRef(ElementType{Key, ValueType()}).Value;
  }
  ValueType &Add(const KeyType &Key, ValueType Value = ValueType()) { return FindOrAdd(Key) = MoveTemp(Value); }
  ValueType &Emplace(const KeyType &Key, ValueType Value) { return Add(Key, MoveTemp(Value)); }

  int32 Remove(const KeyType &Key) {
    return Pairs.RemoveAll([Key](const ElementType &Pair) { return Pair.Key == Key; });
  }
  bool RemoveAndCopyValue(const KeyType &Key, ValueType &Removed) {
    if (Contains(Key))
      Removed = MoveTemp(*Find(Key));
    return Remove(Key) != 0;
  }
  ValueType FindAndRemoveChecked(const KeyType &Key) {
    ValueType Removed = MoveTemp(FindChecked(Key));
    Remove(Key);
    return Removed;
  }
  void Reset() { Pairs.Reset(); }
  void Empty(int32 /*Slack*/ = 0) { Pairs.Empty(); }

  void GenerateKeyArray(TArray<KeyType> &Keys) const {
    Keys.Reset();
    for (const ElementType &Pair : Pairs)
      Keys.Add(Pair.Key);
  }
  void GenerateValueArray(TArray<ValueType> &Values) const {
    Values.Reset();
    for (const ElementType &Pair : Pairs)
      Values.Add(Pair.Value);
  }

  ElementType *begin() { return Pairs.begin(); }
  ElementType *end() { return Pairs.end(); }
  const ElementType *begin() const { return Pairs.begin(); }
  const ElementType *end() const { return Pairs.end(); }
  TIterator CreateIterator() { return TIterator(Pairs); }

private:
  ElementType *FindPair(const KeyType &Key) const {
    return Pairs.FindByPredicate([&](const ElementType &Pair) { return Pair.Key == Key; });
  }

  TArray<ElementType> Pairs;
};
