#pragma once

#include "Templates/Function.h"
#include "UObject/NameTypes.h"
#include "UObject/WeakObjectPtrTemplates.h"

class FDelegateHandle {
public:
  static FDelegateHandle Generate();
  bool IsValid() const { return Id != 0; }
  void Reset() { Id = 0; }
  bool operator==(const FDelegateHandle &) const = default;

private:
  uint64 Id = 0;
};

/// Whom a delegate is bound to, and whether that target still lives.
class FDelegateBase {
public:
  bool IsBound() const;
  bool IsBoundToObject(const void *Object) const { return Object && Object == Target; }
  FDelegateHandle GetHandle() const { return Handle; }
  void Unbind() { *this = FDelegateBase(); }

protected:
  /// Starts a new binding. \p InTarget is null for plain lambdas and functions, which `RemoveAll` therefore misses.
  void Retarget(const void *InTarget);
  void WatchObject(const UObject *Object) { WeakObject = Object; }
  void WatchShared(const UE::Model::FSharedCount &Count);

private:
  FDelegateHandle Handle;
  const void *Target = nullptr;
  FWeakObjectPtr WeakObject;
  UE::Model::FSharedCount WeakShared;
  bool bShared = false;
};

template <class Signature> class TDelegate;
template <class Signature> class TMulticastDelegate;

// Each way to bind has three spellings with the same arguments: BindX, CreateX and, on a multicast delegate, AddX.
#define UE_FOR_EACH_BINDER(Apply)                                                                                      \
  Apply(Static) Apply(Lambda) Apply(WeakLambda) Apply(SPLambda) Apply(Raw) Apply(SP) Apply(UObject) Apply(UFunction)
#define UE_DEFINE_CREATE(Kind)                                                                                         \
  template <class... Parts> static TDelegate Create##Kind(Parts &&...Binding) {                                        \
    TDelegate Created;                                                                                                 \
    Created.Bind##Kind(Forward<Parts>(Binding)...);                                                                    \
    return Created;                                                                                                    \
  }
#define UE_DEFINE_ADD(Kind)                                                                                            \
  template <class... Parts> FDelegateHandle Add##Kind(Parts &&...Binding) {                                            \
    return Add(FDelegate::Create##Kind(Forward<Parts>(Binding)...));                                                   \
  }

template <class Result, class... Args> class TDelegate<Result(Args...)> : public FDelegateBase {
public:
  template <class Callable, class... Extras> void BindLambda(Callable Lambda, Extras... Payload) {
    Bind(nullptr, MoveTemp(Lambda), Payload...);
  }
  template <class Function, class... Extras> void BindStatic(Function *Static, Extras... Payload) {
    Bind(nullptr, Static, Payload...);
  }
  template <class T, class Callable, class... Extras>
  void BindWeakLambda(T *Object, Callable Lambda, Extras... Payload) {
    Bind(Object, MoveTemp(Lambda), Payload...);
    WatchObject(Object);
  }
  template <class T, class Callable, class... Extras> void BindSPLambda(T *Object, Callable Lambda, Extras... Payload) {
    Bind(Object, MoveTemp(Lambda), Payload...);
    WatchShared(Object->AsShared().Count);
  }
  template <class T, class Method, class... Extras> void BindRaw(T *Object, Method Member, Extras... Payload) {
    static_assert(!__is_convertible(T *, const UObject *), "a UObject cannot be bound raw");
    Bind(Object, CallOn(Object, Member), Payload...);
  }
  template <class T, class Method, class... Extras> void BindSP(T *Object, Method Member, Extras... Payload) {
    BindSPLambda(Object, CallOn(Object, Member), Payload...);
  }
  template <class T, ESPMode Mode, class Method, class... Extras>
  void BindSP(const TSharedRef<T, Mode> &Object, Method Member, Extras... Payload) {
    Bind(&*Object, CallOn(&*Object, Member), Payload...);
    WatchShared(Object.Count);
  }
  template <class Pointer, class Method, class... Extras>
  void BindUObject(Pointer Object, Method Member, Extras... Payload) {
    BindWeakLambda(&*Object, CallOn(&*Object, Member), Payload...);
  }
  /// Declared only: the model cannot call a function by its name.
  void BindUFunction(UObject *Object, const FName &FunctionName, ...);
  UE_FOR_EACH_BINDER(UE_DEFINE_CREATE)

  Result Execute(Args... Arguments) const {
    check(IsBound());
    // The copy outlives a body that rebinds this delegate.
    return TFunction<Result(Args...)>(Body)(Arguments...);
  }
  bool ExecuteIfBound(Args... Arguments) const {
    if (!IsBound())
      return false;
    Execute(Arguments...);
    return true;
  }

private:
  template <class T, class Method> static auto CallOn(T *Object, Method Member) {
    return [=](auto &&...Arguments) { return (Object->*Member)(Arguments...); };
  }
  template <class Callable, class... Extras> void Bind(const void *InTarget, Callable Function, Extras... Payload) {
    Retarget(InTarget);
    Body = [Function = MoveTemp(Function), Payload...](Args... Arguments) mutable {
      return Function(Arguments..., Payload...);
    };
  }

  TFunction<Result(Args...)> Body;
};

template <class... Args> class TMulticastDelegate<void(Args...)> {
public:
  using FDelegate = TDelegate<void(Args...)>;

  FDelegateHandle Add(const FDelegate &Binding) { return Bindings.Add_GetRef(Binding).GetHandle(); }
  UE_FOR_EACH_BINDER(UE_DEFINE_ADD)
  bool Remove(FDelegateHandle Handle) {
    return Bindings.RemoveAll([&](const FDelegate &Binding) { return Binding.GetHandle() == Handle; });
  }
  int32 RemoveAll(const void *Object) {
    return Bindings.RemoveAll([&](const FDelegate &Binding) { return Binding.IsBoundToObject(Object); });
  }
  void Clear() { Bindings.Reset(); }
  bool IsBound() const {
    return Bindings.ContainsByPredicate([](const FDelegate &Binding) { return Binding.IsBound(); });
  }
  bool IsBoundToObject(const void *Object) const {
    return Bindings.ContainsByPredicate([&](const FDelegate &Binding) { return Binding.IsBoundToObject(Object); });
  }

  /// A binding added meanwhile waits for the next broadcast; one removed meanwhile is skipped.
  void Broadcast(Args... Arguments) const {
    for (const FDelegate &Binding : TArray<FDelegate>(Bindings))
      if (Bindings.ContainsByPredicate([&](const FDelegate &Kept) { return Kept.GetHandle() == Binding.GetHandle(); }))
        Binding.ExecuteIfBound(Arguments...);
  }

private:
  TArray<FDelegate> Bindings;
};

#undef UE_DEFINE_ADD
#undef UE_DEFINE_CREATE
#undef UE_FOR_EACH_BINDER

template <class... Args> class TBaseDynamicDelegate : private TDelegate<void(Args...)> {
  using FDelegate = TDelegate<void(Args...)>;

public:
  using FDelegate::Execute, FDelegate::ExecuteIfBound, FDelegate::IsBound, FDelegate::Unbind;
  template <class T, class Method> void __Internal_BindDynamic(T *Object, Method Member, const FName &) {
    this->BindUObject(Object, Member);
  }
};

/// Its bindings are weak, and known by their object and function name.
template <class... Args> class TBaseDynamicMulticastDelegate {
public:
  template <class T, class Method> void __Internal_AddDynamic(T *Object, Method Member, const FName &Name) {
    ensureMsgf(!Find(Object, Name), TEXT("%s is already bound"), *Name.ToString());
    Names.Add({Object, Name, Bindings.AddUObject(Object, Member)});
  }
  template <class T, class Method> void __Internal_AddUniqueDynamic(T *Object, Method Member, const FName &Name) {
    if (!Find(Object, Name))
      __Internal_AddDynamic(Object, Member, Name);
  }
  template <class T, class Method> void __Internal_RemoveDynamic(T *Object, Method, const FName &Name) {
    if (FNamedBinding *Found = Find(Object, Name)) {
      Bindings.Remove(Found->Handle);
      Names.RemoveAt(Found - Names.GetData());
    }
  }
  template <class T, class Method> bool __Internal_IsAlreadyBound(T *Object, Method, const FName &Name) const {
    return Find(Object, Name);
  }
  void RemoveAll(const UObject *Object) {
    Bindings.RemoveAll(Object);
    Names.RemoveAll([&](const FNamedBinding &Named) { return Named.Object.Get() == Object; });
  }
  void Clear() { *this = TBaseDynamicMulticastDelegate(); }
  bool IsBound() const { return Bindings.IsBound(); }
  void Broadcast(Args... Arguments) const { Bindings.Broadcast(Arguments...); }

private:
  struct FNamedBinding {
    FWeakObjectPtr Object;
    FName Name;
    FDelegateHandle Handle;
  };
  FNamedBinding *Find(const UObject *Object, const FName &Name) const {
    return Names.FindByPredicate(
        [&](const FNamedBinding &Named) { return Named.Object.Get() == Object && Named.Name == Name; });
  }

  TMulticastDelegate<void(Args...)> Bindings;
  TArray<FNamedBinding> Names;
};

namespace UE::Model {
/// The `Open` of `&ADoor::Open`.
FName FunctionName(const TCHAR *Spelling);
} // namespace UE::Model

#define BindDynamic(Object, Method) __Internal_BindDynamic(Object, Method, UE::Model::FunctionName(#Method))
#define AddDynamic(Object, Method) __Internal_AddDynamic(Object, Method, UE::Model::FunctionName(#Method))
#define AddUniqueDynamic(Object, Method) __Internal_AddUniqueDynamic(Object, Method, UE::Model::FunctionName(#Method))
#define RemoveDynamic(Object, Method) __Internal_RemoveDynamic(Object, Method, UE::Model::FunctionName(#Method))
#define IsAlreadyBound(Object, Method) __Internal_IsAlreadyBound(Object, Method, UE::Model::FunctionName(#Method))
