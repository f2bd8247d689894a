// RUN: %check '*' %s
// Tickers, console commands and HTTP requests.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class APolling : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    FTSTicker::GetCoreTicker().AddTicker(FTickerDelegate::CreateLambda([this](float) {
    // CHECK: :[[@LINE-1]]:32: warning: this ticker uses a raw 'this' and is not removed on teardown{{.*}}[lifecycle-dangling-callback]
    // CHECK: :[[@LINE+1]]:9: note: the pointer is used here
      ++Count;
      return true;
    }));
  }
};

UCLASS()
class ATidyPolling : public AActor {
  GENERATED_BODY()
private:
  FTSTicker::FDelegateHandle Handle;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Handle = FTSTicker::GetCoreTicker().AddTicker(FTickerDelegate::CreateLambda([this](float) {
      ++Count;
      return true;
    }));
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    FTSTicker::RemoveTicker(Handle);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ACheat : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    IConsoleManager::Get().RegisterConsoleCommand(TEXT("Count"), TEXT(""),
    // CHECK: :[[@LINE-1]]:28: warning: this console command uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE+1]]:100: note: the pointer is used here
                                                  FConsoleCommandDelegate::CreateLambda([this] { ++Count; }));
  }
};

UCLASS()
class ATidyCheat : public AActor {
  GENERATED_BODY()
private:
  IConsoleCommand *Command = nullptr;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Command = IConsoleManager::Get().RegisterConsoleCommand(TEXT("Count"), TEXT(""),
                                                            FConsoleCommandDelegate::CreateLambda([this] { ++Count; }));
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    IConsoleManager::Get().UnregisterConsoleObject(Command);
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ANamedCheat : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    IConsoleManager::Get().RegisterConsoleCommand(TEXT("Reset"), TEXT(""),
                                                  FConsoleCommandDelegate::CreateLambda([this] { ++Count; }));
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    IConsoleManager::Get().UnregisterConsoleObject(TEXT("Reset"));
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AMisnamedCheat : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    IConsoleManager::Get().RegisterConsoleCommand(TEXT("Count"), TEXT(""),
    // CHECK: :[[@LINE-1]]:28: warning: this console command uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE+1]]:100: note: the pointer is used here
                                                  FConsoleCommandDelegate::CreateLambda([this] { ++Count; }));
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    IConsoleManager::Get().UnregisterConsoleObject(TEXT("Other"));
    Super::EndPlay(Reason);
  }
};

UCLASS()
class ADownload : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    auto Request = FHttpModule::Get().CreateRequest();
    Request->OnProcessRequestComplete().BindLambda([this](FHttpRequestPtr, FHttpResponsePtr, bool) { ++Count; });
    // CHECK: :[[@LINE-1]]:41: warning: this binding to 'OnProcessRequestComplete' uses a raw 'this' and is not removed on teardown
    // CHECK: :[[@LINE-2]]:104: note: the pointer is used here
    Request->ProcessRequest();
  }
};

UCLASS()
class ATidyDownload : public AActor {
  GENERATED_BODY()
private:
  FHttpRequestPtr Request;
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    Request = FHttpModule::Get().CreateRequest();
    Request->OnProcessRequestComplete().BindLambda([this](FHttpRequestPtr, FHttpResponsePtr, bool) { ++Count; });
    Request->ProcessRequest();
  }
  void EndPlay(const EEndPlayReason::Type Reason) override {
    if (Request)
      Request->OnProcessRequestComplete().Unbind();
    Super::EndPlay(Reason);
  }
};

UCLASS()
class AWeakDownload : public AActor {
  GENERATED_BODY()
private:
  int32 Count = 0;
  void BeginPlay() override {
    Super::BeginPlay();
    auto Request = FHttpModule::Get().CreateRequest();
    Request->OnProcessRequestComplete().BindWeakLambda(this,
                                                       [this](FHttpRequestPtr, FHttpResponsePtr, bool) { ++Count; });
    Request->ProcessRequest();
  }
};
