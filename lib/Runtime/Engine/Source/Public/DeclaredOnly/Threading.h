#pragma once

// Threads and tasks that code can be compiled against but not linked with.

#include "CoreMinimal.h"

bool IsInGameThread();

namespace ENamedThreads {
enum Type : int32 {
  GameThread,
  AnyThread,
  AnyHiPriThreadNormalTask,
  AnyNormalThreadNormalTask,
  AnyBackgroundThreadNormalTask,
  AnyBackgroundHiPriTask
};
} // namespace ENamedThreads

enum class EAsyncExecution { TaskGraph, TaskGraphMainThread, Thread, ThreadIfForkSafe, ThreadPool, LargeThreadPool };
enum class EParallelForFlags { None, ForceSingleThread, Unbalanced };

template <class Result> class TFuture {
public:
  bool IsValid() const;
  bool IsReady() const;
  void Wait() const;
  Result Get() const;
  template <class Callable> TFuture<void> Then(Callable) { return {}; }
  template <class Callable> TFuture<void> Next(Callable) { return {}; }
};

// A template that takes a lambda needs a body, since no other file could supply one.
template <class Callable>
auto Async(EAsyncExecution, Callable &&Body, const TUniqueFunction<void()> & /*OnCompletion*/ = nullptr)
    -> TFuture<decltype(Body())> {
  return {};
}
void AsyncTask(ENamedThreads::Type Thread, TUniqueFunction<void()> Body);
void ParallelFor(int32 Count, TFunctionRef<void(int32)> Body, EParallelForFlags Flags = EParallelForFlags::None);
void ParallelFor(int32 Count, TFunctionRef<void(int32)> Body, bool bForceSingleThread);

namespace UE::Tasks {
struct FTask {
  void Wait() const;
};
FTask Launch(const TCHAR *DebugName, TUniqueFunction<void()> Body);
} // namespace UE::Tasks
#define UE_SOURCE_LOCATION __FILE__

class FRunnable {
public:
  virtual ~FRunnable();
  virtual bool Init();
  virtual uint32 Run() = 0;
  virtual void Stop();
  virtual void Exit();
};

class FRunnableThread {
public:
  static FRunnableThread *Create(FRunnable *Runnable, const TCHAR *ThreadName);
  virtual ~FRunnableThread();
  bool Kill(bool bShouldWait = true);
  void WaitForCompletion();
};

class FGCScopeGuard {
public:
  FGCScopeGuard();
  ~FGCScopeGuard();
};

class FThreadSafeCounter {
public:
  int32 Increment();
  int32 Decrement();
  int32 GetValue() const;
};
