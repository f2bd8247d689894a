#pragma once

// Assets and the ways to load them, which code can be compiled against but not linked with.

#include "CoreMinimal.h"

class UDeveloperSettings : public UObject {
  GENERATED_BODY()
};

class UDataAsset : public UObject {
  GENERATED_BODY()
};

class UStaticMesh : public UObject {
  GENERATED_BODY()
};

class USoundBase : public UObject {
  GENERATED_BODY()
};

class UCurveFloat : public UObject {
  GENERATED_BODY()

  float GetFloatValue(float Time) const;
};

class UTexture2D : public UObject {
  GENERATED_BODY()

  static UTexture2D *CreateTransient(int32 Width, int32 Height);
};

class UMaterialInterface : public UObject {
  GENERATED_BODY()
};

class UMaterialInstanceDynamic : public UMaterialInterface {
  GENERATED_BODY()

  static UMaterialInstanceDynamic *Create(UMaterialInterface *Parent, UObject *Outer);
  void SetScalarParameterValue(FName Parameter, float Value);
};

/// Not a UObject, despite its name.
class UEdGraphPin {
public:
  bool IsPendingKill() const;
};

class FArchive {
public:
  bool IsLoading() const;
  bool IsSaving() const;
  FArchive &operator<<(int32 &Value);
};

struct FSoftObjectPath {
  FSoftObjectPath(const TCHAR *Path = nullptr);
  UObject *TryLoad() const;
  UObject *ResolveObject() const;
};

template <class T = UObject> struct TSoftObjectPtr {
  TSoftObjectPtr() = default;
  TSoftObjectPtr(T *Object) : Loaded(Object) {}
  explicit TSoftObjectPtr(FSoftObjectPath InPath) : Path(InPath) {}
  T *Get() const { return Loaded.Get(); }
  T *operator->() const { return Get(); }
  bool IsValid() const { return Get(); }
  explicit operator bool() const { return Get(); }
  void Reset() { Loaded.Reset(); }
  T *LoadSynchronous() const { return static_cast<T *>(Path.TryLoad()); }

private:
  FSoftObjectPath Path;
  TWeakObjectPtr<T> Loaded;
};

template <class T = UObject> struct TSoftClassPtr : private TSoftObjectPtr<UClass> {
  using TSoftObjectPtr<UClass>::Get, TSoftObjectPtr<UClass>::LoadSynchronous;
};

template <class T = UObject> struct TLazyObjectPtr : TWeakObjectPtr<T> {
  using TWeakObjectPtr<T>::TWeakObjectPtr;
};

struct ConstructorHelpers {
  template <class T> struct FObjectFinder {
    FObjectFinder(const TCHAR *Path) : Object(LoadObject<T>(nullptr, Path)) {}
    bool Succeeded() const { return Object.Get(); }

    TObjectPtr<T> Object;
  };

  template <class T> struct FObjectFinderOptional {
    FObjectFinderOptional(const TCHAR *InPath) : Path(InPath) {}
    T *Get() { return LoadObject<T>(nullptr, Path); }
    bool Succeeded() { return Get(); }

  private:
    const TCHAR *Path;
  };

  template <class T> struct FClassFinder {
    FClassFinder(const TCHAR *Path) : Class(LoadClass<T>(nullptr, Path)) {}
    bool Succeeded() const { return Class.Get(); }

    TSubclassOf<T> Class;
  };
};
