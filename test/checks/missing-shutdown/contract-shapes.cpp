// RUN: %check '*' %s --config 'Contracts: [{Class: ULink, Initialize: [Open], Shutdown: [Close], InitializeOnce: true}, {Class: ARelay, Initialize: [Open], Shutdown: [Close]}]'
// Contracts whose calls take arguments, can fail or are virtual, and a contract on an actor.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class ULink : public UObject {
  GENERATED_BODY()
public:
  virtual bool Open(int32 Port) { return bOpen = Port > 0; }
  virtual void Close() { bOpen = false; }
  void Leave() { Close(); }
  void Mute() { Volume = 0; }
  bool IsOpen() const { return bOpen; }

private:
  bool bOpen = false;
  int32 Volume = 1;
};

UCLASS()
class ARelay : public AActor {
  GENERATED_BODY()
public:
  void Open();
  void Close();
};

UCLASS()
class AOnlyMutes : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<ULink> Link;
  void BeginPlay() override {
    Super::BeginPlay();
    Link = NewObject<ULink>(this);
    Link->Open(80);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
  // CHECK: :[[@LINE-1]]:8: warning: 'Link' is still initialized when 'EndPlay' returns{{.*}}[lifecycle-missing-shutdown]
  // CHECK: :[[@LINE-4]]:11: note: it is initialized here
    Link->Mute();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AClosesThroughWrapper : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<ULink> Link;
  void BeginPlay() override {
    Super::BeginPlay();
    Link = NewObject<ULink>(this);
    Link->Open(80);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Link->Leave();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AForgetsFailed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<ULink> Link;
  void BeginPlay() override {
    Super::BeginPlay();
    Link = NewObject<ULink>(this);
    if (!Link->Open(80))
      Link = nullptr;
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Link)
      Link->Close();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AKeepsResult : public AActor {
  GENERATED_BODY()
private:
  bool bRunning;
  UPROPERTY() TObjectPtr<ULink> Link;
  void BeginPlay() override {
    Super::BeginPlay();
    Link = NewObject<ULink>(this);
    bRunning = Link->Open(80);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (bRunning)
      Link->Close();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ARetriesFailed : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<ULink> Link;
  void BeginPlay() override {
    Super::BeginPlay();
    Link = NewObject<ULink>(this);
    if (!Link->Open(80))
      Link->Open(8080);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    Link->Close();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AAsksOwnState : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<ULink> Link;
  void BeginPlay() override {
    Super::BeginPlay();
    Link = NewObject<ULink>(this);
  }
  void Tick(float DeltaTime) override {
    Super::Tick(DeltaTime);
    if (!Link->IsOpen())
      Link->Open(80);
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Link->IsOpen())
      Link->Close();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class USecureLink : public ULink {
  GENERATED_BODY()
public:
  bool Open(int32 Port) override { return Super::Open(Port + 1); }
};
UCLASS()
class AUsesSubclass : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<USecureLink> Link;
  // CHECK: :[[@LINE-1]]:39: warning: 'Link' is never shut down, since 'AUsesSubclass' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:11: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Link = NewObject<USecureLink>(this);
    Link->Open(80);
  }
};

UCLASS()
class AOpensSpawned : public AActor {
  GENERATED_BODY()
private:
  UPROPERTY() TObjectPtr<ARelay> Relay;
  // CHECK: :[[@LINE-1]]:34: warning: 'Relay' is never shut down, since 'AOpensSpawned' has no 'EndPlay'
  // CHECK: :[[@LINE+4]]:12: note: it is initialized here
  void BeginPlay() override {
    Super::BeginPlay();
    Relay = GetWorld()->SpawnActor<ARelay>();
    Relay->Open();
  }
};
