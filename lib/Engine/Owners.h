#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace lifelint {

/// A setup hook and the teardown that answers it. Either may be empty.
struct HookPair {
  enum Trait : unsigned {
    Repeats = 1 << 0,       ///< The pair can run again on the same instance.
    Optional = 1 << 1,      ///< Some instances never get the setup.
    OutsidePlay = 1 << 2,   ///< It also runs where the later pairs do not.
    OnlyOnDestroy = 1 << 3, ///< The teardown comes in time only when the owner is destroyed.
    TakesReason = 1 << 4,   ///< The teardown's parameter is an EEndPlayReason.
    IsPublic = 1 << 5,      ///< The engine declares the teardown public.
  };

  llvm::StringRef Setup;
  llvm::StringRef Teardown;
  unsigned Traits = 0;
  llvm::StringRef Parameters = {}; ///< Of the teardown, for writing an override.
  llvm::StringRef Arguments = {};

  bool has(Trait Wanted) const { return Traits & Wanted; }
};

/// A family of classes that share their lifecycle.
struct OwnerKind {
  llvm::StringRef Class;
  llvm::ArrayRef<HookPair> Pairs; ///< Setups run in this order, teardowns in reverse.
  bool OutlivesWorld = false;
};

/// The most derived kinds come first.
llvm::ArrayRef<OwnerKind> ownerKinds();

struct EndPlayReason {
  llvm::StringRef Name;
  bool WorldEnds;
};
llvm::ArrayRef<EndPlayReason> endPlayReasons();

/// Whether a call of that engine method runs the teardown of its receiver before it returns.
bool endsOwner(llvm::StringRef Method);
/// Whether garbage collection calls a UObject's method of that name.
bool isCollectionHook(llvm::StringRef Method);
/// Whether the engine calls a method of that name every frame.
bool isTickHook(llvm::StringRef Method);
/// Whether a method of that name runs while its object is loaded, saved or edited, rather than during play.
bool isLoadingHook(llvm::StringRef Method);
/// Whether a method of that name is one that the engine calls during play.
bool isPlayHook(llvm::StringRef Method);
/// Whether a method of that name is any of these hooks, or a setup or teardown of some kind of owner.
bool isEngineHook(llvm::StringRef Method);

} // namespace lifelint
