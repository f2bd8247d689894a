#pragma once

#include "CoreMinimal.h"

namespace UE::Model {
template <class T> void VisitReferences(T &Value, FReferenceCollector &Collector);

template <class Struct> void VisitProperties(Struct &Value, FReferenceCollector &Collector) {
  if constexpr (!__is_void(typename Struct::Super))
    VisitProperties<typename Struct::Super>(Value, Collector);
  for (const FProperty &Property : PropertiesOf<Struct>())
    Property.VisitReferences(reinterpret_cast<char *>(&Value) + Property.Offset, Collector);
}

/// Reports the strong references in a property's value. Weak and soft pointers, like numbers, have none.
template <class T> void VisitReferences(T &Value, FReferenceCollector &Collector) {
  if constexpr (requires { Collector.AddReferencedObject(Value); }) {
    Collector.AddReferencedObject(Value);
  } else if constexpr (requires { Value.GetObjectRef(); }) {
    Collector.AddReferencedObject(Value.GetObjectRef());
  } else if constexpr (requires { typename T::ThisClass; }) {
    VisitProperties(Value, Collector);
  } else if constexpr (requires { Value.Key, Value.Value; }) {
    VisitReferences(Value.Key, Collector);
    VisitReferences(Value.Value, Collector);
  } else if constexpr (requires { Value.IsSet(), Value.GetValue(); }) {
    if (Value.IsSet())
      VisitReferences(Value.GetValue(), Collector);
  } else if constexpr (__is_array(T) || requires { Value.begin(); }) {
    for (auto &Element : Value)
      VisitReferences(Element, Collector);
  }
}

template <class T> void CopyValue(T &To, const T &From) {
  if constexpr (__is_array(T)) {
    for (SIZE_T Index = 0; Index < __array_extent(T, 0); ++Index)
      CopyValue(To[Index], From[Index]);
  } else {
    To = From;
  }
}

template <class T> FProperty PropertyAt(SIZE_T Offset) {
  return {Offset,
          [](void *Value, FReferenceCollector &Collector) { VisitReferences(*static_cast<T *>(Value), Collector); },
          [](void *To, const void *From) { CopyValue(*static_cast<T *>(To), *static_cast<const T *>(From)); }};
}

template <class Owner, class... Types> bool RegisterProperties(Types Owner::*...Members) {
  // offsetof takes neither a member pointer nor, portably, a class with virtual functions.
  alignas(Owner) static char Storage[sizeof(Owner)];
  auto *Sample = reinterpret_cast<Owner *>(Storage);
  (PropertiesOf<Owner>().Add(PropertyAt<Types>(reinterpret_cast<char *>(&(Sample->*Members)) - Storage)), ...);
  return true;
}
} // namespace UE::Model

/// Tells the model which members of a class or struct are properties, as Unreal Header Tool would on seeing UPROPERTY.
/// Write it once for a type, at global scope: `MODEL_PROPERTIES(ADoor, &ADoor::Hinge, &ADoor::Lock);`
#define MODEL_PROPERTIES(Type, ...)                                                                                    \
  template <> struct UE::Model::TReflection<Type> {                                                                    \
    static inline const bool bRegistered = RegisterProperties<Type>(__VA_ARGS__);                                      \
  }
