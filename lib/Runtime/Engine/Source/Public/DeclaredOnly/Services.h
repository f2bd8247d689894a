#pragma once

// Process-wide services that code can be compiled against but not linked with.

#include "CoreMinimal.h"

bool UObjectInitialized();

struct FCoreDelegates {
  static FSimpleMulticastDelegate ApplicationHasEnteredForegroundDelegate, ApplicationWillEnterBackgroundDelegate,
      OnBeginFrame, OnEndFrame, OnExit, OnPostEngineInit, OnPreExit;
};

struct FCoreUObjectDelegates {
  static TMulticastDelegate<void(const FString &)> PreLoadMap;
  static TMulticastDelegate<void(UWorld *)> PostLoadMapWithWorld;
  static FSimpleMulticastDelegate &GetPostGarbageCollect();
};

DECLARE_DELEGATE_RetVal_OneParam(bool, FTickerDelegate, float)

class FTSTicker {
public:
  struct FElement;
  using FDelegateHandle = TWeakPtr<FElement>;

  static FTSTicker &GetCoreTicker();
  FDelegateHandle AddTicker(const FTickerDelegate &Delegate, float Delay = 0.f);
  FDelegateHandle AddTicker(const TCHAR *Name, float Delay, TUniqueFunction<bool(float)> Function);
  static void RemoveTicker(FDelegateHandle Handle);
};

DECLARE_DELEGATE(FConsoleCommandDelegate)
DECLARE_DELEGATE_OneParam(FConsoleCommandWithArgsDelegate, const TArray<FString> &)

enum EConsoleVariableFlags { ECVF_Default, ECVF_Cheat };
class IConsoleObject {};
struct IConsoleCommand : IConsoleObject {};

struct IConsoleManager {
  static IConsoleManager &Get();
  IConsoleCommand *RegisterConsoleCommand(const TCHAR *Name, const TCHAR *Help, const FConsoleCommandDelegate &Command,
                                          uint32 Flags = ECVF_Default);
  IConsoleCommand *RegisterConsoleCommand(const TCHAR *Name, const TCHAR *Help,
                                          const FConsoleCommandWithArgsDelegate &Command, uint32 Flags = ECVF_Default);
  void UnregisterConsoleObject(IConsoleObject *Object, bool bKeepState = true);
  void UnregisterConsoleObject(const TCHAR *Name, bool bKeepState = true);
};

class FAutoConsoleCommand {
public:
  FAutoConsoleCommand(const TCHAR *Name, const TCHAR *Help, const FConsoleCommandDelegate &Command,
                      uint32 Flags = ECVF_Default);
  ~FAutoConsoleCommand();
};

class IHttpRequest;
class IHttpResponse {
public:
  int32 GetResponseCode() const;
  FString GetContentAsString() const;
};
using FHttpRequestPtr = TSharedPtr<IHttpRequest>;
using FHttpRequestRef = TSharedRef<IHttpRequest>;
using FHttpResponsePtr = TSharedPtr<IHttpResponse>;
DECLARE_DELEGATE_ThreeParams(FHttpRequestCompleteDelegate, FHttpRequestPtr, FHttpResponsePtr, bool)

class IHttpRequest {
public:
  void SetURL(const FString &Url);
  void SetVerb(const FString &Verb);
  FHttpRequestCompleteDelegate &OnProcessRequestComplete();
  bool ProcessRequest();
  void CancelRequest();
};

class FHttpModule {
public:
  static FHttpModule &Get();
  FHttpRequestRef CreateRequest();
};
