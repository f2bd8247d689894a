// RUN: %check '*' %s
// What does and does not keep a class default object from ticking.
#include "Engine.h"

UCLASS()
class UUnguarded : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  // CHECK: :[[@LINE-1]]:8: warning: the class default object of 'UUnguarded' runs 'Tick' every frame too, since no 'IsTemplate()' test stops it{{.*}}[lifecycle-unguarded-tickable]
  // CHECK: :[[@LINE-2]]:41: note: it does this with no world and no setup
};

UCLASS()
class UTestsTemplate : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  bool IsTickable() const override { return !IsTemplate(); }
};

UCLASS()
class UChoosesType : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  ETickableTickType GetTickableTickType() const override {
    return IsTemplate() ? ETickableTickType::Never : ETickableTickType::Always;
  }
};

UCLASS()
class UNeverAsked : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  // CHECK: :[[@LINE-1]]:8: warning: the class default object of 'UNeverAsked' runs 'Tick' every frame too, since no 'IsTemplate()' test stops it
  // CHECK: :[[@LINE-2]]:41: note: it does this with no world and no setup
  // CHECK: :[[@LINE+2]]:8: note: this is never asked, since the tick type is 'Always'
  ETickableTickType GetTickableTickType() const override { return ETickableTickType::Always; }
  bool IsTickable() const override { return !IsTemplate(); }
};

UCLASS()
class UBuiltWithNever : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  UBuiltWithNever() : FTickableGameObject(ETickableTickType::Never) {}
};

UCLASS()
class UPausedByHelper : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  void Pause() { SetTickableTickType(ETickableTickType::Never); }
  UPausedByHelper() { Pause(); }
};

UCLASS()
class USetToAlways : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  // CHECK: :[[@LINE-1]]:8: warning: the class default object of 'USetToAlways' runs 'Tick' every frame too, since no 'IsTemplate()' test stops it
  // CHECK: :[[@LINE-2]]:41: note: it does this with no world and no setup
  USetToAlways() { SetTickableTickType(ETickableTickType::Always); }
};

UCLASS()
class UFlagStartsFalse : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  bool bRunning = false;
  bool IsTickable() const override { return bRunning; }
};

UCLASS()
class UFlagStartsTrue : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  // CHECK: :[[@LINE-1]]:8: warning: the class default object of 'UFlagStartsTrue' runs 'Tick' every frame too, since no 'IsTemplate()' test stops it
  // CHECK: :[[@LINE-2]]:41: note: it does this with no world and no setup
  bool bRunning = true;
  bool IsTickable() const override { return bRunning; }
};

UCLASS()
class UZeroedFlag : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  uint8 bRunning : 1;
  bool IsTickable() const override { return bRunning; }
};

UCLASS()
class UOnlyTestsLiveness : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  // CHECK: :[[@LINE-1]]:8: warning: the class default object of 'UOnlyTestsLiveness' runs 'Tick' every frame too, since no 'IsTemplate()' test stops it
  // CHECK: :[[@LINE-2]]:41: note: it does this with no world and no setup
  bool IsTickable() const override { return !IsUnreachable(); }
};

UCLASS()
class UTestsInTick : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  bool bRunning = false;
  void Tick(float DeltaTime) override {
    if (!bRunning)
      return;
    Elapsed += DeltaTime;
  }
};

UCLASS()
class UTestsTooLate : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override {
  // CHECK: :[[@LINE-1]]:8: warning: the class default object of 'UTestsTooLate' runs 'Tick' every frame too, since no 'IsTemplate()' test stops it
  // CHECK: :[[@LINE+1]]:5: note: it does this with no world and no setup
    Elapsed += DeltaTime;
    if (IsTemplate())
      return;
  }
};

UCLASS()
class UOncePerFrame : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  uint64 Last = -1;
  void Tick(float DeltaTime) override {
  // CHECK: :[[@LINE-1]]:8: warning: the class default object of 'UOncePerFrame' runs 'Tick' every frame too, since no 'IsTemplate()' test stops it
  // CHECK: :[[@LINE+3]]:5: note: it does this with no world and no setup
    if (Last == GFrameCounter)
      return;
    Elapsed += DeltaTime;
    Last = GFrameCounter;
  }
};

UCLASS()
class UEmptyTick : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override {}
};

static void Noop() {}
UCLASS()
class UEmptyHelper : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Noop(); }
};

UCLASS()
class UClearedAfterConstructor : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  bool bRunning = true;
  void PostInitProperties() override {
    Super::PostInitProperties();
    if (IsTemplate())
      bRunning = false;
  }
  bool IsTickable() const override { return bRunning; }
};

UCLASS()
class UTestsPointer : public UObject, public FTickableGameObject {
  GENERATED_BODY()
private:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  UPROPERTY() TObjectPtr<AActor> Other;
  void Tick(float DeltaTime) override {
    if (Other)
      Other->SetOwner(nullptr);
  }
};

UCLASS()
class UGuardedByBaseBase : public UObject, public FTickableGameObject {
  GENERATED_BODY()
public:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override {}
  bool IsTickable() const override { return !IsTemplate(); }
};
UCLASS()
class UGuardedByBase : public UGuardedByBaseBase {
  GENERATED_BODY()
private:
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
};

UCLASS()
class UFillsEmptyTickBase : public UObject, public FTickableGameObject {
  GENERATED_BODY()
public:
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override {}
};
UCLASS()
class UFillsEmptyTick : public UFillsEmptyTickBase {
  GENERATED_BODY()
private:
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
  // CHECK: :[[@LINE-1]]:8: warning: the class default object of 'UFillsEmptyTick' runs 'Tick' every frame too, since no 'IsTemplate()' test stops it
  // CHECK: :[[@LINE-2]]:41: note: it does this with no world and no setup
};

class FNoObject : public FTickableGameObject {
  float Elapsed = 0;
  TStatId GetStatId() const override { return TStatId(); }
  void Tick(float DeltaTime) override { Elapsed += DeltaTime; }
};
