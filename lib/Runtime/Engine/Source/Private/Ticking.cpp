// Tickable objects and timers.

#include "Engine/World.h"
#include "Tickable.h"

namespace {
struct FTickEntry {
  FTickableGameObject *Object;
  ETickableTickType Type;
  /// Tells an entry from a later one for the same object, which must wait for the next pass.
  uint64 Id;
};

TArray<FTickEntry> &TickList() {
  static TArray<FTickEntry> Entries;
  return Entries;
}

FTickEntry *FindEntry(const FTickableGameObject *Object) {
  return TickList().FindByPredicate([&](const FTickEntry &Entry) { return Entry.Object == Object; });
}

bool PassesGates(const FTickableGameObject &Object, const UWorld *World, ELevelTick TickType, bool bIsPaused) {
  if (GIsEditor && Object.IsTickableInEditor())
    return true;
  const bool bGamePass = TickType == LEVELTICK_All || (World && World->IsGameWorld());
  return bGamePass && (bIsPaused ? Object.IsTickableWhenPaused() : TickType != LEVELTICK_TimeOnly);
}
} // namespace

FTickableGameObject::FTickableGameObject(ETickableTickType StartingTickType) { SetTickableTickType(StartingTickType); }
FTickableGameObject::~FTickableGameObject() { SetTickableTickType(ETickableTickType::Never); }

void FTickableGameObject::SetTickableTickType(ETickableTickType NewTickType) {
  static uint64 LastId = 0;
  if (NewTickType == ETickableTickType::Never)
    TickList().RemoveAll([this](const FTickEntry &Entry) { return Entry.Object == this; });
  else if (FTickEntry *Entry = FindEntry(this))
    Entry->Type = NewTickType;
  else
    TickList().Add({this, NewTickType, ++LastId});
}

void FTickableGameObject::TickObjects(UWorld *World, ELevelTick LevelTickType, bool bIsPaused, float DeltaSeconds) {
  for (const FTickEntry &Entry : TArray(TickList()))
    if (Entry.Type == ETickableTickType::NewObject)
      Entry.Object->SetTickableTickType(Entry.Object->GetTickableTickType());

  for (const FTickEntry &AtStart : TArray(TickList())) {
    const FTickEntry *Entry = FindEntry(AtStart.Object);
    if (!Entry || Entry->Id != AtStart.Id)
      continue;
    FTickableGameObject &Object = *Entry->Object;
    if (Object.IsAllowedToTick() && (Entry->Type == ETickableTickType::Always || Object.IsTickable()) &&
        Object.GetTickableGameObjectWorld() == World && PassesGates(Object, World, LevelTickType, bIsPaused))
      Object.Tick(DeltaSeconds);
  }
}

ETickableTickType UE::Model::RegisteredTickType(const FTickableGameObject &Tickable) {
  const FTickEntry *Entry = FindEntry(&Tickable);
  return Entry ? Entry->Type : ETickableTickType::Never;
}

FTimerHandle FTimerManager::Add(const FTimerDelegate &Delegate, float Delay, float Period) {
  FTimerHandle Handle;
  Handle.Id = ++LastId;
  Timers.Add({Handle, Delegate, Now + Delay, Period});
  return Handle;
}

FTimerManager::FTimer *FTimerManager::Find(FTimerHandle Handle) const {
  return Timers.FindByPredicate([&](const FTimer &Timer) { return Timer.Handle == Handle; });
}

void FTimerManager::SetTimer(FTimerHandle &Handle, const FTimerDelegate &Delegate, float Rate, bool bLoop,
                             float FirstDelay) {
  ClearTimer(Handle);
  if (Rate > 0.f)
    Handle = Add(Delegate, FirstDelay < 0.f ? Rate : FirstDelay, bLoop ? Rate : 0.f);
}

void FTimerManager::SetTimer(FTimerHandle &Handle, TFunction<void()> &&Callback, float Rate, bool bLoop,
                             float FirstDelay) {
  SetTimer(Handle, FTimerDelegate::CreateLambda(MoveTemp(Callback)), Rate, bLoop, FirstDelay);
}

FTimerHandle FTimerManager::SetTimerForNextTick(const FTimerDelegate &Delegate) { return Add(Delegate, 0.f, 0.f); }
FTimerHandle FTimerManager::SetTimerForNextTick(TFunction<void()> &&Callback) {
  return SetTimerForNextTick(FTimerDelegate::CreateLambda(MoveTemp(Callback)));
}

void FTimerManager::ClearTimer(FTimerHandle &Handle) {
  Timers.RemoveAll([&](const FTimer &Timer) { return Timer.Handle == Handle; });
  Handle.Invalidate();
}

void FTimerManager::ClearAllTimersForObject(const void *Object) {
  Timers.RemoveAll([&](const FTimer &Timer) { return Timer.Delegate.IsBoundToObject(Object); });
}

bool FTimerManager::IsTimerActive(FTimerHandle Handle) const {
  return Find(Handle) && Find(Handle)->Delegate.IsBound();
}

void FTimerManager::Tick(float DeltaTime) {
  Now += DeltaTime;
  // A callback may set and clear timers, so each is looked up afresh.
  for (FTimer &AtStart : TArray(Timers)) {
    for (FTimer *Timer = Find(AtStart.Handle); Timer && Timer->Due <= Now; Timer = Find(AtStart.Handle)) {
      Timer->Due += Timer->Period;
      if (Timer->Period == 0.f || !Timer->Delegate.IsBound())
        ClearTimer(AtStart.Handle);
      AtStart.Delegate.ExecuteIfBound();
    }
  }
}
