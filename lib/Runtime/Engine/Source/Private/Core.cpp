// Strings, diagnostics, shared counts and delegates.

#include "Model/Session.h"
#include "ObjectTable.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

using namespace UE::Model;

bool GIsEditor = false;
DEFINE_LOG_CATEGORY(LogTemp)

namespace {
FString FormatList(const TCHAR *Format, va_list Arguments) {
  va_list Measured;
  va_copy(Measured, Arguments);
  TArray<TCHAR> Text;
  Text.SetNum(std::vsnprintf(nullptr, 0, Format, Measured) + 1);
  va_end(Measured);
  std::vsnprintf(Text.GetData(), Text.Num(), Format, Arguments);
  return Text.GetData();
}

[[noreturn]] void Die(const FString &Cause) {
  std::fprintf(stderr, "fatal: %s\n", *Cause);
  std::abort();
}

TSet<FString> &EnsuresSeen() {
  static TSet<FString> Places;
  return Places;
}
} // namespace

// va_start has to stand in the variadic function itself.
#define FORMAT_INTO(Text, Format)                                                                                      \
  va_list Arguments;                                                                                                   \
  va_start(Arguments, Format);                                                                                         \
  FString Text = FormatList(Format, Arguments);                                                                        \
  va_end(Arguments)

FString::FString(const TCHAR *Text) {
  for (; *Text; ++Text)
    Terminated.Add(*Text);
  Terminated.Add('\0');
}

FString FString::Printf(const TCHAR *Format, ...) {
  FORMAT_INTO(Text, Format);
  return Text;
}

FString FString::FromInt(int32 Number) { return Printf(TEXT("%d"), Number); }
const TCHAR *FString::operator*() const { return Terminated.IsEmpty() ? TEXT("") : Terminated.GetData(); }
int32 FString::Len() const { return FMath::Max(Terminated.Num() - 1, 0); }
bool FString::IsEmpty() const { return Len() == 0; }
bool FString::StartsWith(const FString &Prefix) const { return std::strncmp(**this, *Prefix, Prefix.Len()) == 0; }
bool FString::Contains(const FString &Part) const { return std::strstr(**this, *Part); }
bool FString::operator==(const FString &Other) const { return std::strcmp(**this, *Other) == 0; }
FString &FString::operator+=(const FString &Tail) { return *this = Printf(TEXT("%s%s"), **this, *Tail); }
FString operator+(FString Head, const FString &Tail) { return Head += Tail; }

TArray<FDiagnostic> &UE::Model::Diagnostics() {
  static TArray<FDiagnostic> Reported;
  return Reported;
}

void UE::Model::ForgetDiagnostics() {
  Diagnostics().Reset();
  EnsuresSeen().Reset();
}

void FMsg::Logf(const FLogCategoryBase &Category, ELogVerbosity::Type Verbosity, const TCHAR *Format, ...) {
  FORMAT_INTO(Text, Format);
  Diagnostics().Add({false, Verbosity, Category.Name, Text});
}

void FMsg::Fatalf(const TCHAR *Format, ...) {
  FORMAT_INTO(Text, Format);
  Die(Text);
}

void FDebug::CheckFailed(const TCHAR *Condition, const TCHAR *Format, ...) {
  FORMAT_INTO(Text, Format);
  Die(FString::Printf(TEXT("check failed: %s %s"), Condition, *Text));
}

bool FDebug::EnsureFailed(bool bAlways, const TCHAR *File, int32 Line, const TCHAR *Format, ...) {
  const FString Place = FString::Printf(TEXT("%s:%d"), File, Line);
  if (!bAlways && EnsuresSeen().Contains(Place))
    return false;
  EnsuresSeen().Add(Place);
  FORMAT_INTO(Text, Format);
  Diagnostics().Add({true, ELogVerbosity::Error, TEXT("Ensure"), Text});
  return true;
}

struct FSharedCount::FBlock {
  const void *Object;
  void (*Delete)(const void *);
  int32 Strong;
  int32 All;
};

FSharedCount::FSharedCount(const void *Object, void (*Delete)(const void *))
    : Block(new FBlock{Object, Delete, 1, 1}), bStrong(true) {}

FSharedCount::FSharedCount(const FSharedCount &Other, bool bInStrong) {
  if (!Other.IsAlive())
    return;
  Block = Other.Block;
  bStrong = bInStrong;
  Block->Strong += bStrong;
  ++Block->All;
}

FSharedCount &FSharedCount::operator=(FSharedCount Other) {
  Swap(Block, Other.Block);
  Swap(bStrong, Other.bStrong);
  return *this;
}

FSharedCount::~FSharedCount() {
  if (!Block)
    return;
  if (bStrong && --Block->Strong == 0)
    Block->Delete(Block->Object);
  if (--Block->All == 0)
    delete Block;
}

bool FSharedCount::IsAlive() const { return Block && Block->Strong > 0; }

FDelegateHandle FDelegateHandle::Generate() {
  static uint64 LastId = 0;
  FDelegateHandle Handle;
  Handle.Id = ++LastId;
  return Handle;
}

bool FDelegateBase::IsBound() const {
  return Handle.IsValid() && !WeakObject.IsStale() && (!bShared || WeakShared.IsAlive());
}

void FDelegateBase::Retarget(const void *InTarget) {
  Unbind();
  Handle = FDelegateHandle::Generate();
  Target = InTarget;
}

void FDelegateBase::WatchShared(const FSharedCount &Count) {
  WeakShared = FSharedCount(Count, false);
  bShared = true;
}

FName UE::Model::FunctionName(const TCHAR *Spelling) {
  const TCHAR *LastColon = std::strrchr(Spelling, ':');
  return LastColon ? LastColon + 1 : Spelling;
}
