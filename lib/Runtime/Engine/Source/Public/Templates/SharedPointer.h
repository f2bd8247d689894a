#pragma once

#include "Templates/UnrealTemplate.h"

enum class ESPMode : uint8 { NotThreadSafe, ThreadSafe };

template <class T, ESPMode Mode = ESPMode::ThreadSafe> class TSharedPtr;
template <class T, ESPMode Mode = ESPMode::ThreadSafe> class TSharedRef;
template <class T, ESPMode Mode = ESPMode::ThreadSafe> class TWeakPtr;

namespace UE::Model {
/// One shared or weak reference to an object of any type.
class FSharedCount {
public:
  FSharedCount() = default;
  FSharedCount(const void *Object, void (*Delete)(const void *));
  FSharedCount(const FSharedCount &Other, bool bInStrong);
  FSharedCount(const FSharedCount &Other) : FSharedCount(Other, Other.bStrong) {}
  FSharedCount &operator=(FSharedCount Other);
  ~FSharedCount();
  bool IsAlive() const;

private:
  struct FBlock;
  FBlock *Block = nullptr;
  bool bStrong = false;
};

/// What the three shared pointers have in common.
template <class T> struct TCounted {
  T *Object = nullptr;
  FSharedCount Count;
};
} // namespace UE::Model

template <class T, ESPMode Mode> class TSharedPtr : public UE::Model::TCounted<T> {
public:
  TSharedPtr() = default;
  TSharedPtr(TYPE_OF_NULLPTR) {}
  explicit TSharedPtr(T *Owned)
      : UE::Model::TCounted<T>{Owned, {Owned, [](const void *Dead) { delete static_cast<const T *>(Dead); }}} {
    if constexpr (requires { Owned->WeakThis; })
      Owned->WeakThis = *this;
  }
  template <class U>
  TSharedPtr(const UE::Model::TCounted<U> &Other)
      : UE::Model::TCounted<T>{Other.Count.IsAlive() ? Other.Object : nullptr, {Other.Count, true}} {}

  T *Get() const { return this->Object; }
  T *operator->() const { return Get(); }
  T &operator*() const { return *Get(); }
  bool IsValid() const { return Get(); }
  explicit operator bool() const { return Get(); }
  bool operator==(const TSharedPtr &Other) const { return Get() == Other.Get(); }
  TSharedRef<T, Mode> ToSharedRef() const { return *this; }
  void Reset() { *this = TSharedPtr(); }
};

template <class T, ESPMode Mode> class TSharedRef : public UE::Model::TCounted<T> {
public:
  template <class U>
  TSharedRef(const UE::Model::TCounted<U> &Other) : UE::Model::TCounted<T>{Other.Object, {Other.Count, true}} {}

  T &Get() const { return *this->Object; }
  T *operator->() const { return this->Object; }
  T &operator*() const { return Get(); }
};

template <class T, ESPMode Mode> class TWeakPtr : public UE::Model::TCounted<T> {
public:
  TWeakPtr() = default;
  template <class U>
  TWeakPtr(const UE::Model::TCounted<U> &Other) : UE::Model::TCounted<T>{Other.Object, {Other.Count, false}} {}

  TSharedPtr<T, Mode> Pin() const { return *this; }
  bool IsValid() const { return this->Count.IsAlive(); }
  void Reset() { *this = TWeakPtr(); }
};

// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): the engine lets any class derive from it.
template <class T, ESPMode Mode = ESPMode::ThreadSafe> class TSharedFromThis {
public:
  TSharedRef<T, Mode> AsShared() const { return WeakThis; }
  TWeakPtr<T, Mode> AsWeak() const { return WeakThis; }

protected:
  template <class U> static TSharedRef<U, Mode> SharedThis(U *Self) {
    return UE::Model::TCounted<U>{Self, Self->WeakThis.Count};
  }

private:
  template <class, ESPMode> friend class TSharedPtr;
  TWeakPtr<T, Mode> WeakThis;
};

template <class T> TSharedRef<T> MakeShareable(T *Object) { return TSharedPtr<T>(Object); }
template <class T, ESPMode Mode = ESPMode::ThreadSafe, class... Args>
TSharedRef<T, Mode> MakeShared(Args &&...Arguments) {
  return MakeShareable(new T(Forward<Args>(Arguments)...));
}
