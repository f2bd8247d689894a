#pragma once

#include "Misc/AssertionMacros.h"
#include "Templates/UnrealTemplate.h"

#include <initializer_list>

enum class EAllowShrinking : uint8 { No, Yes };

/// Walks a container by index, so that it can remove the element that it stands on.
template <class Container, class Element> class TIndexedContainerIterator {
public:
  explicit TIndexedContainerIterator(Container &InElements) : Elements(InElements) {}
  TIndexedContainerIterator &operator++() {
    ++Index;
    return *this;
  }
  explicit operator bool() const { return Elements.IsValidIndex(Index); }
  Element &operator*() const { return Elements[Index]; }
  Element *operator->() const { return &Elements[Index]; }
  int32 GetIndex() const { return Index; }
  void RemoveCurrent() { Elements.RemoveAt(Index--); }

private:
  Container &Elements;
  int32 Index = 0;
};

template <class T> class TArray {
public:
  using ElementType = T;

  TArray() = default;
  TArray(std::initializer_list<T> Items) {
    for (const T &Item : Items)
      Add(Item);
  }
  TArray(const TArray &Other) { Append(Other); }
  template <class U> TArray(const TArray<U> &Other) { Append(Other); }
  TArray(TArray &&Other) noexcept { SwapStorage(Other); }
  TArray &operator=(const TArray &Other) {
    TArray Copy(Other);
    SwapStorage(Copy);
    return *this;
  }
  TArray &operator=(TArray &&Other) noexcept {
    TArray Taken(MoveTemp(Other));
    SwapStorage(Taken);
    return *this;
  }
  ~TArray() {
    Reset();
    ::operator delete(static_cast<void *>(Data));
  }

  int32 Num() const { return Count; }
  bool IsEmpty() const { return Count == 0; }
  bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Count; }
  T *GetData() { return Data; }
  const T *GetData() const { return Data; }
  T &operator[](int32 Index) {
    check(IsValidIndex(Index));
    return Data[Index];
  }
  const T &operator[](int32 Index) const {
    check(IsValidIndex(Index));
    return Data[Index];
  }
  T &Last(int32 FromEnd = 0) { return (*this)[Count - FromEnd - 1]; }
  const T &Last(int32 FromEnd = 0) const { return (*this)[Count - FromEnd - 1]; }
  T &Top() { return Last(); }

  T *begin() { return Data; }
  T *end() { return Data + Count; }
  const T *begin() const { return Data; }
  const T *end() const { return Data + Count; }
  TIndexedContainerIterator<TArray, T> CreateIterator() { return TIndexedContainerIterator<TArray, T>(*this); }
  TIndexedContainerIterator<const TArray, const T> CreateConstIterator() const {
    return TIndexedContainerIterator<const TArray, const T>(*this);
  }

  template <class Predicate> int32 IndexOfByPredicate(Predicate Matches) const {
    for (int32 Index = 0; Index < Count; ++Index)
      if (Matches(Data[Index]))
        return Index;
    return INDEX_NONE;
  }
  template <class Key> int32 IndexOfByKey(const Key &Wanted) const {
    return IndexOfByPredicate([&](const T &Item) { return Item == Wanted; });
  }
  template <class Predicate> T *FindByPredicate(Predicate Matches) const {
    const int32 Index = IndexOfByPredicate(Matches);
    return Index == INDEX_NONE ? nullptr : Data + Index;
  }
  template <class Predicate> bool ContainsByPredicate(Predicate Matches) const {
    return IndexOfByPredicate(Matches) != INDEX_NONE;
  }
  template <class Key> bool Contains(const Key &Wanted) const { return IndexOfByKey(Wanted) != INDEX_NONE; }
  int32 Find(const T &Item) const { return IndexOfByKey(Item); }

  template <class... Args> int32 Emplace(Args &&...Arguments) {
    // The arguments may refer to elements, which growing would move.
    T Item = T(Forward<Args>(Arguments)...);
    if (Count == Capacity)
      Reserve(2 * Capacity + 4);
    new (UE::Model::FAt{static_cast<void *>(Data + Count)}) T(MoveTemp(Item));
    return Count++;
  }
  template <class... Args> T &Emplace_GetRef(Args &&...Arguments) {
    return (*this)[Emplace(Forward<Args>(Arguments)...)];
  }
  int32 Add(const T &Item) { return Emplace(Item); }
  int32 Add(T &&Item) { return Emplace(MoveTemp(Item)); }
  T &Add_GetRef(const T &Item) { return Emplace_GetRef(Item); }
  int32 AddDefaulted() { return Emplace(); }
  T &AddDefaulted_GetRef() { return Emplace_GetRef(); }
  int32 AddUnique(const T &Item) { return Contains(Item) ? Find(Item) : Add(Item); }
  void Push(const T &Item) { Add(Item); }
  int32 Insert(const T &Item, int32 Index) {
    for (int32 At = Add(Item); At > Index; --At)
      ::Swap(Data[At], Data[At - 1]);
    return Index;
  }
  template <class U> void Append(const TArray<U> &Other) {
    for (int32 Index = 0, End = Other.Num(); Index < End; ++Index)
      Emplace(Other[Index]);
  }
  void Init(const T &Item, int32 Number) {
    Reset();
    while (Count < Number)
      Add(Item);
  }
  void SetNum(int32 Number) {
    Truncate(Number);
    while (Count < Number)
      Emplace();
  }
  void Reserve(int32 Number) {
    if (Number <= Capacity)
      return;
    TArray Grown;
    Grown.Data = static_cast<T *>(::operator new(sizeof(T[1]) * Number));
    Grown.Capacity = Number;
    for (T &Item : *this)
      new (UE::Model::FAt{static_cast<void *>(Grown.Data + Grown.Count++)}) T(MoveTemp(Item));
    SwapStorage(Grown);
  }

  void RemoveAt(int32 Index, int32 Number = 1) {
    check(Index >= 0 && Index + Number <= Count);
    for (; Index + Number < Count; ++Index)
      Data[Index] = MoveTemp(Data[Index + Number]);
    Truncate(Count - Number);
  }
  void RemoveAtSwap(int32 Index) {
    ::Swap((*this)[Index], Last());
    Truncate(Count - 1);
  }
  template <class Predicate> int32 RemoveAll(Predicate Matches) {
    const int32 Before = Count;
    for (int32 Index = Count - 1; Index >= 0; --Index)
      if (Matches(Data[Index]))
        RemoveAt(Index);
    return Before - Count;
  }
  int32 Remove(const T &Item) {
    return RemoveAll([Item](const T &Other) { return Other == Item; });
  }
  int32 RemoveSwap(const T &Item) { return Remove(Item); }
  int32 RemoveSingle(const T &Item) {
    const int32 Index = Find(Item);
    if (Index == INDEX_NONE)
      return 0;
    RemoveAt(Index);
    return 1;
  }
  int32 RemoveSingleSwap(const T &Item) { return RemoveSingle(Item); }
  T Pop(EAllowShrinking = EAllowShrinking::Yes) {
    T Item = MoveTemp(Last());
    Truncate(Count - 1);
    return Item;
  }
  void Reset(int32 /*Slack*/ = 0) { Truncate(0); }
  void Empty(int32 /*Slack*/ = 0) { Truncate(0); }

private:
  void Truncate(int32 Number) {
    while (Count > Number)
      Data[--Count].~T();
  }
  void SwapStorage(TArray &Other) {
    ::Swap(Data, Other.Data);
    ::Swap(Count, Other.Count);
    ::Swap(Capacity, Other.Capacity);
  }

  T *Data = nullptr;
  int32 Count = 0;
  int32 Capacity = 0;
};
