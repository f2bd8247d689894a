#pragma once

#include "CoreTypes.h"

class UClass;
class UObject;

// As in the engine, the compiler sees nothing of these.
#define UCLASS(...)
#define UDELEGATE(...)
#define UENUM(...)
#define UFUNCTION(...)
#define UINTERFACE(...)
#define UMETA(...)
#define UPARAM(...)
#define UPROPERTY(...)
#define USTRUCT(...)

enum EObjectFlags : uint32 {
  RF_NoFlags = 0,
  RF_Public = 1 << 0,
  RF_Standalone = 1 << 1,
  RF_Transactional = 1 << 2,
  RF_ClassDefaultObject = 1 << 3,
  RF_ArchetypeObject = 1 << 4,
  RF_Transient = 1 << 5,
  RF_DefaultSubObject = 1 << 6,
  RF_WasLoaded = 1 << 7,
  RF_NeedPostLoad = 1 << 8,
  RF_NeedInitialization = 1 << 9,
  RF_BeginDestroyed = 1 << 10,
  RF_FinishDestroyed = 1 << 11,
  RF_PendingKill = 1 << 12,
};
constexpr EObjectFlags operator|(EObjectFlags Left, EObjectFlags Right) {
  return EObjectFlags(uint32(Left) | uint32(Right));
}

enum EClassFlags : uint32 { CLASS_None = 0, CLASS_Abstract = 1 };

// What Unreal Header Tool would write for a class is deduced here instead.
namespace UE::Model {
struct FClassFactory;
template <class T> struct TReflection;
template <class T> UClass *ClassOf();

// A class cannot name itself, but a member's return type may mention `this`. Instantiating TSelfWriter there
// defines a friend whose return type carries the class's type out to TSelf.
template <class Tag> struct TSelfSlot {
  friend auto ReadSelf(TSelfSlot);
};
template <class Tag, class Pointer> struct TSelfWriter {
  friend auto ReadSelf(TSelfSlot<Tag>) { return Pointer(); }
};
template <class Tag> using TSelf = __remove_pointer(decltype(ReadSelf(TSelfSlot<Tag>())));

// Every reflected type declares a conversion to its family. Until it has, that name finds the nearest base's, whose
// member pointer names that base. Two families keep an interface from making the name ambiguous.
struct FObjectFamily {};
struct FPlainFamily {};
FObjectFamily FamilyOf(const UObject *);
FPlainFamily FamilyOf(const void *);
template <class T> using TFamily = decltype(FamilyOf(static_cast<T *>(nullptr)));
template <class Member, class Owner> Owner *OwnerOf(Member Owner::*);
template <class T, class Family> auto FindSuper(int) -> decltype(OwnerOf(&T::operator Family));
template <class T, class Family> void *FindSuper(long);
template <class T> using TSuper = __remove_pointer(decltype(FindSuper<T, TFamily<T>>(0)));
} // namespace UE::Model

/// Supplies `ThisClass`, `Super` and `StaticClass()`. A macro cannot tell a class from a struct, so access is left
/// public in both, whereas the engine leaves a class private.
#define GENERATED_BODY(...)                                                                                            \
public:                                                                                                                \
  struct FGeneratedTag;                                                                                                \
  auto GeneratedSelf() -> decltype(void(::UE::Model::TSelfWriter<FGeneratedTag, decltype(this)>())) {}                 \
  using ThisClass = ::UE::Model::TSelf<FGeneratedTag>;                                                                 \
  using Super = ::UE::Model::TSuper<ThisClass>;                                                                        \
  explicit operator ::UE::Model::TFamily<ThisClass>() const { return {}; }                                             \
  friend struct ::UE::Model::FClassFactory;                                                                            \
  friend struct ::UE::Model::TReflection<ThisClass>;                                                                   \
  static UClass *StaticClass() { return ::UE::Model::ClassOf<ThisClass>(); }

#define GENERATED_USTRUCT_BODY(...) GENERATED_BODY()
