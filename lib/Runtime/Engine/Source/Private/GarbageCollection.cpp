// Mark and sweep, clusters, and the three steps of destruction.

#include "Model/Session.h"
#include "ObjectTable.h"
#include "UObject/GCObject.h"

using namespace UE::Model;

namespace {
/// Marked and freed as one unit, by the references that it had when it formed.
struct FCluster {
  TArray<UObject *> Members;
  TArray<UObject *> Outsiders;
};

TArray<FCluster> Clusters;
/// Unreachable objects that have had BeginDestroy.
TArray<UObject *> Dying;
bool bEliminatesGarbage = true;
bool bCollecting = false;

const FCluster *ClusterOf(const UObject *Object) {
  return Clusters.FindByPredicate([&](const FCluster &Cluster) { return Cluster.Members.Contains(Object); });
}

class FClusterBuilder final : public FReferenceCollector {
public:
  void Add(UObject &Member) {
    Cluster.Members.Add(&Member);
    if (Member.GetOuter())
      Cluster.Outsiders.AddUnique(Member.GetOuter());
    VisitObject(Member, *this);
  }

  void HandleObjectReference(UObject *&Object) override {
    if (!Object || Cluster.Members.Contains(Object))
      return;
    if (Object->IsIn(Cluster.Members[0]) && Object->CanBeInCluster() && !Object->IsRooted() && !ClusterOf(Object))
      Add(*Object);
    else
      Cluster.Outsiders.AddUnique(Object);
  }

  FCluster Cluster;
};

/// References to garbage must be nulled, which takes a visit to each member.
bool MustDissolve(const FCluster &Cluster) {
  const auto IsGarbage = [](const UObject *Object) { return !IsValid(Object); };
  return Cluster.Members.ContainsByPredicate(IsGarbage) || Cluster.Outsiders.ContainsByPredicate(IsGarbage);
}
} // namespace

namespace UE::Model {
/// One collection: every object starts out unreachable.
class FCollector final : public FReferenceCollector {
public:
  FCollector() : Candidates(LiveObjects()) {
    for (UObject *Object : Candidates)
      Object->bUnreachable = true;
  }

  void MarkFromRoots(EObjectFlags KeepFlags) {
    Clusters.RemoveAll(MustDissolve);
    for (UObject *Object : Candidates)
      if (Object->IsRooted() || Object->StrongReferences.IsAlive() ||
          (IsValid(Object) && Object->HasAnyFlags(KeepFlags | RF_ClassDefaultObject)))
        Mark(Object);
    for (FGCObject *Referencer : FObjectTable::Get().Referencers)
      Referencer->AddReferencedObjects(*this);
    while (!Unvisited.IsEmpty())
      Visit(*Unvisited.Pop());
  }

  void BeginDestroyUnreachable() {
    Clusters.RemoveAll([](const FCluster &Cluster) { return Cluster.Members[0]->bUnreachable; });
    for (UObject *Object : Candidates) {
      if (!Object->bUnreachable)
        continue;
      Dying.Add(Object);
      Object->ConditionalBeginDestroy();
    }
  }

  void HandleObjectReference(UObject *&Object) override {
    // A class has no class of its own here, and is never collected.
    checkf(!Object || Object->IsValidLowLevel() || !Object->GetClass(), TEXT("a property holds a dangling pointer"));
    if (bEliminatesGarbage && !IsValid(Object))
      Object = nullptr;
    Mark(Object);
  }

private:
  void Mark(UObject *Object) {
    if (!Object || !Object->bUnreachable || Dying.Contains(Object))
      return;
    Object->bUnreachable = false;
    Unvisited.Add(Object);
  }

  void Visit(UObject &Object) {
    Mark(Object.GetOuter());
    const FCluster *Cluster = ClusterOf(&Object);
    if (!Cluster) {
      VisitObject(Object, *this);
      return;
    }
    for (UObject *Member : Cluster->Members)
      Mark(Member);
    for (UObject *Outsider : Cluster->Outsiders)
      Mark(Outsider);
  }

  TArray<UObject *> Candidates;
  TArray<UObject *> Unvisited;
};
} // namespace UE::Model

void UObject::CreateCluster() {
  if (ClusterOf(this))
    return;
  FClusterBuilder Builder;
  Builder.Add(*this);
  Clusters.Add(MoveTemp(Builder.Cluster));
}

bool IsGarbageCollecting() { return bCollecting; }
void UE::Model::SetGarbageElimination(bool bEnabled) { bEliminatesGarbage = bEnabled; }

void CollectGarbage(EObjectFlags KeepFlags, bool bPerformFullPurge) {
  check(!bCollecting);
  const TGuardValue Collecting(bCollecting, true);
  FCollector Collector;
  Collector.MarkFromRoots(KeepFlags);
  Collector.BeginDestroyUnreachable();
  if (bPerformFullPurge)
    IncrementalPurgeGarbage(false);
}

void IncrementalPurgeGarbage(bool /*bUseTimeLimit*/) {
  const TGuardValue Collecting(bCollecting, true);
  const auto IsUnfinished = [](const UObject *Object) { return !Object->HasAnyFlags(RF_FinishDestroyed); };
  for (UObject *Object : Dying) {
    if (!IsUnfinished(Object) || !Object->IsReadyForFinishDestroy())
      continue;
    Object->FinishDestroy();
    UE_CLOG(IsUnfinished(Object), LogTemp, Fatal, TEXT("%s did not call Super::FinishDestroy"), *Object->GetName());
  }
  if (Dying.ContainsByPredicate(IsUnfinished))
    return;
  for (UObject *Object : Dying)
    FObjectTable::Get().Destruct(Object);
  Dying.Reset();
}

void UE::Model::DestroyAllObjects() {
  const TGuardValue Collecting(bCollecting, true);
  FCollector().BeginDestroyUnreachable();
  IncrementalPurgeGarbage(false);
  checkf(Dying.IsEmpty(), TEXT("an object is still not ready for FinishDestroy at exit"));
  FObjectTable::Get().Reset();
}
