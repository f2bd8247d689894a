// Objects, classes and the ways to create them.

#include "Model/Session.h"
#include "ObjectTable.h"
#include "UObject/GCObject.h"

#include <cstring>

using namespace UE::Model;

namespace {
constexpr int PoisonByte = 0xDD;

void ForEachProperty(const UClass *Class, const TFunctionRef<void(const FProperty &)> &Visit) {
  for (; Class; Class = Class->GetSuperClass())
    for (const FProperty &Property : *Class->Info.Properties)
      Visit(Property);
}

void CopyProperties(UObject &To, const UObject &From) {
  check(To.IsA(From.GetClass()));
  ForEachProperty(From.GetClass(), [&](const FProperty &Property) {
    Property.Copy(reinterpret_cast<char *>(&To) + Property.Offset,
                  reinterpret_cast<const char *>(&From) + Property.Offset);
  });
}

/// Copies objects, and then turns the copies' references to the originals into references to each other.
class FDuplicator final : public FReferenceCollector {
public:
  /// Gives \p Copy, which has the properties of \p Source, its own version of each inner object.
  void CopyInners(const UObject &Source, UObject &Copy) {
    FObjectTable &Table = FObjectTable::Get();
    Copies.Add(&Source, &Copy);
    TArray<UObject *> Inners;
    GetObjectsWithOuter(&Source, Inners);
    for (const UObject *Inner : Inners) {
      UObject *Outer = Copies.FindRef(Inner->GetOuter());
      if (!Outer || !IsValid(Inner))
        continue;
      UObject *Twin = Table.FindInner(Outer, Inner->GetFName());
      if (Twin) // The constructor has made this default subobject already.
        CopyProperties(*Twin, *Inner);
      else
        Twin = Table.Construct(Inner->GetClass(), Outer, Inner->GetFName(), RF_NoFlags, Inner);
      Copies.Add(Inner, Twin);
    }
    for (const auto &Pair : Copies)
      VisitObject(*Pair.Value, *this);
  }

  void HandleObjectReference(UObject *&Object) override {
    if (UObject *Copy = Copies.FindRef(Object))
      Object = Copy;
  }

private:
  TMap<const UObject *, UObject *> Copies;
};

TArray<UObject *> WithInners(UObject *Object) {
  TArray<UObject *> Objects;
  GetObjectsWithOuter(Object, Objects);
  Objects.Insert(Object, 0);
  return Objects;
}

void PostLoadWithInners(UObject *Object) {
  for (UObject *Loaded : WithInners(Object)) {
    Loaded->SetFlags(RF_NeedPostLoad);
    Loaded->ConditionalPostLoad();
  }
}
} // namespace

FObjectTable &FObjectTable::Get() {
  static FObjectTable Table;
  return Table;
}

UObject *FObjectTable::Construct(const UClass *Class, UObject *Outer, const FName &Name, EObjectFlags Flags,
                                 const UObject *Template) {
  UE_CLOG(IsGarbageCollecting(), LogTemp, Fatal, TEXT("a %s was created during garbage collection"), *Class->GetName());
  if (!(Flags & RF_ClassDefaultObject)) {
    ensureAlwaysMsgf(!Class->HasAnyClassFlags(CLASS_Abstract), TEXT("%s is abstract"), *Class->GetName());
    DefaultObjectOf(Class);
  }
  FObjectInitializer Initializer;
  Initializer.Object = static_cast<UObject *>(std::memset(::operator new(Class->Info.Size), 0, Class->Info.Size));
  Initializer.Class = const_cast<UClass *>(Class);
  Initializer.Outer = Outer;
  Initializer.Name = Name.IsNone() ? FName(FString::Printf(TEXT("%s_%d"), *Class->GetName(), Slots.Num())) : Name;
  Initializer.Flags = Flags | RF_NeedInitialization;
  Initializers.Add(&Initializer);
  Class->Info.Construct(Initializer);
  Initializers.Pop();

  UObject *Object = Initializer.Object;
  if (Template)
    CopyProperties(*Object, *Template);
  Object->PostInitProperties();
  UE_CLOG(Object->HasAnyFlags(RF_NeedInitialization), LogTemp, Fatal, TEXT("%s did not call Super::PostInitProperties"),
          *Object->GetName());
  return Object;
}

void FObjectTable::Register(UObject &Object) {
  const FObjectInitializer *Initializer = UnderConstruction();
  if (!Initializer || Initializer->Object != &Object)
    return; // A class, which the table does not own.
  Object.ClassPrivate = Initializer->Class;
  Object.OuterPrivate = Initializer->Outer;
  Object.NamePrivate = Initializer->Name;
  Object.FlagsPrivate = Initializer->Flags;
  Object.SerialPrivate = FirstSerial + Slots.Add({&Object, &Object});
  if (Object.HasAnyFlags(RF_ClassDefaultObject))
    DefaultObjects.Add(Object.ClassPrivate, &Object);
}

void FObjectTable::NameNativeClass(UClass &Class, const FName &Name) { Class.NamePrivate = Name; }

UObject *FObjectTable::DefaultObjectOf(const UClass *Class) {
  if (UObject *Known = DefaultObjects.FindRef(Class))
    return Known;
  return Construct(Class, nullptr, FName(TEXT("Default__") + Class->GetName()), RF_ClassDefaultObject, nullptr);
}

UObject *FObjectTable::Find(uint64 Serial) const {
  return Serial < FirstSerial ? nullptr : Slots[Serial - FirstSerial].Object;
}

UObject *FObjectTable::FindInner(const UObject *Outer, const FName &Name) const {
  const FSlot *Found = Slots.FindByPredicate([&](const FSlot &Slot) {
    return Slot.Object && Slot.Object->GetOuter() == Outer && Slot.Object->NamePrivate == Name;
  });
  return Found ? Found->Object : nullptr;
}

TArray<UObject *> FObjectTable::All() const {
  TArray<UObject *> Objects;
  for (const FSlot &Slot : Slots)
    if (Slot.Object)
      Objects.Add(Slot.Object);
  return Objects;
}

void FObjectTable::Destruct(UObject *Object) {
  FSlot &Slot = Slots[Object->SerialPrivate - FirstSerial];
  const SIZE_T Size = Object->GetClass()->Info.Size;
  Slot.Object = nullptr;
  Object->~UObject();
  std::memset(Slot.Memory, PoisonByte, Size);
}

void FObjectTable::Reset() {
  check(All().IsEmpty());
  for (const FSlot &Slot : Slots)
    ::operator delete(Slot.Memory);
  FirstSerial += Slots.Num();
  Slots.Reset();
  DefaultObjects.Reset();
}

void UE::Model::VisitObject(UObject &Object, FReferenceCollector &Collector) {
  ForEachProperty(Object.GetClass(), [&](const FProperty &Property) {
    Property.VisitReferences(reinterpret_cast<char *>(&Object) + Property.Offset, Collector);
  });
  Object.GetClass()->Info.AddReferencedObjects(&Object, Collector);
}

FObjectInitializer &FObjectInitializer::Get() {
  FObjectInitializer *Initializer = FObjectTable::Get().UnderConstruction();
  UE_CLOG(!Initializer, LogTemp, Fatal, TEXT("there is no object initializer outside a constructor"));
  return *Initializer;
}

UObject *FObjectInitializer::CreateDefaultSubobject(UObject *SubobjectOuter, const FName &SubobjectName,
                                                    UClass *SubobjectClass) const {
  FObjectTable &Table = FObjectTable::Get();
  UE_CLOG(SubobjectOuter != Object, LogTemp, Fatal, TEXT("%s is not being constructed"), *SubobjectOuter->GetName());
  UE_CLOG(Table.FindInner(Object, SubobjectName), LogTemp, Fatal, TEXT("the default subobject %s exists already"),
          *SubobjectName.ToString());
  return Table.Construct(SubobjectClass, Object, SubobjectName, RF_DefaultSubObject, nullptr);
}

UObject::UObject() { FObjectTable::Get().Register(*this); }
UObject::~UObject() = default;

UObject *UObject::GetTypedOuter(const UClass *Class) const {
  UObject *Outer = GetOuter();
  return !Outer || Outer->IsA(Class) ? Outer : Outer->GetTypedOuter(Class);
}

UPackage *UObject::GetPackage() const { return GetTypedOuter<UPackage>(); }
bool UObject::IsIn(const UObject *SomeOuter) const {
  return GetOuter() && (GetOuter() == SomeOuter || GetOuter()->IsIn(SomeOuter));
}
bool UObject::IsA(const UClass *Class) const {
  return (GetClass() ? GetClass() : UClass::StaticClass())->IsChildOf(Class);
}
UWorld *UObject::GetWorld() const { return GetOuter() ? GetOuter()->GetWorld() : nullptr; }
bool UObject::IsTemplate() const {
  return HasAnyFlags(RF_ClassDefaultObject | RF_ArchetypeObject) || (GetOuter() && GetOuter()->IsTemplate());
}
bool UObject::IsValidLowLevel() const { return FObjectTable::Get().All().Contains(this); }
bool UObject::CanBeInCluster() const { return !GetOuter() || GetOuter()->CanBeInCluster(); }

bool UObject::Rename(const TCHAR *NewName, UObject *NewOuter) {
  if (NewName)
    NamePrivate = NewName;
  if (NewOuter)
    OuterPrivate = NewOuter;
  return true;
}

void UObject::MarkAsGarbage() {
  check(!IsRooted());
  SetFlags(RF_PendingKill);
}

// Each base version leaves a trace, by which its caller notices an override that skips Super.
void UObject::PostInitProperties() { ClearFlags(RF_NeedInitialization); }
void UObject::PostLoad() { ClearFlags(RF_NeedPostLoad); }
void UObject::BeginDestroy() { SetFlags(RF_BeginDestroyed); }
void UObject::FinishDestroy() { SetFlags(RF_FinishDestroyed); }

void UObject::ConditionalPostLoad() {
  if (!HasAnyFlags(RF_NeedPostLoad))
    return;
  PostLoad();
  UE_CLOG(HasAnyFlags(RF_NeedPostLoad), LogTemp, Fatal, TEXT("%s did not call Super::PostLoad"), *GetName());
}

bool UObject::ConditionalBeginDestroy() {
  if (HasAnyFlags(RF_BeginDestroyed))
    return false;
  BeginDestroy();
  UE_CLOG(!HasAnyFlags(RF_BeginDestroyed), LogTemp, Fatal, TEXT("%s did not call Super::BeginDestroy"), *GetName());
  return true;
}

UClass::UClass(const FClassInfo &InInfo) : Info(InInfo) {
  // The signature ends in `T = Scope::UName]`, and the engine's class names go without their first letter.
  const TCHAR *End = std::strrchr(Info.Signature, ']');
  const TCHAR *Begin = End;
  while (Begin[-1] != ' ' && Begin[-1] != ':')
    --Begin;
  FObjectTable::NameNativeClass(*this,
                                FName(FString::Printf(TEXT("%.*s"), static_cast<int>(End - Begin - 1), Begin + 1)));
}

bool UClass::IsChildOf(const UClass *Base) const { return this == Base || (Info.Super && Info.Super->IsChildOf(Base)); }
UObject *UClass::GetDefaultObject() const { return FObjectTable::Get().DefaultObjectOf(this); }

FWeakObjectPtr::FWeakObjectPtr(const UObject *Object) : Serial(Object ? Object->SerialPrivate : 0) {}

UObject *FWeakObjectPtr::Get(bool bEvenIfGarbage) const {
  UObject *Object = FObjectTable::Get().Find(Serial);
  return Object && !Object->IsUnreachable() && (bEvenIfGarbage || ::IsValid(Object)) ? Object : nullptr;
}

FSharedCount UE::Model::HoldStrongly(const UObject *Object) {
  if (!Object)
    return {};
  FSharedCount Count = Object->StrongReferences.IsAlive() ? FSharedCount(Object->StrongReferences, true)
                                                          : FSharedCount(Object, [](const void *) {});
  Object->StrongReferences = FSharedCount(Count, false);
  return Count;
}

FGCObject::FGCObject() { FObjectTable::Get().Referencers.Add(this); }
FGCObject::~FGCObject() { FObjectTable::Get().Referencers.Remove(this); }

UPackage *CreatePackage(const TCHAR *PackageName) {
  FObjectTable &Table = FObjectTable::Get();
  UObject *Package = Table.FindInner(nullptr, PackageName);
  return static_cast<UPackage *>(
      Package ? Package : Table.Construct(UPackage::StaticClass(), nullptr, PackageName, RF_Public, nullptr));
}

UPackage *GetTransientPackage() {
  UPackage *Package = CreatePackage(TEXT("/Engine/Transient"));
  Package->AddToRoot();
  return Package;
}

TArray<UObject *> UE::Model::LiveObjects() {
  TArray<UObject *> Objects = FObjectTable::Get().All();
  Objects.RemoveAll([](const UObject *Object) { return Object->IsUnreachable(); });
  return Objects;
}

void GetObjectsWithOuter(const UObject *Outer, TArray<UObject *> &Results) {
  for (UObject *Object : LiveObjects())
    if (Object->IsIn(Outer))
      Results.Add(Object);
}

UObject *StaticConstructObject(const UClass *Class, UObject *Outer, const FName &Name, EObjectFlags Flags,
                               const UObject *Template) {
  FObjectTable &Table = FObjectTable::Get();
  const FObjectInitializer *Building = Table.UnderConstruction();
  UE_CLOG(Name.IsNone() && Building && Building->GetObj() == Outer, LogTemp, Fatal,
          TEXT("an unnamed NewObject cannot make a subobject in a constructor"));
  UObject *Object = Table.Construct(Class, Outer ? Outer : GetTransientPackage(), Name, Flags, Template);
  if (Template)
    FDuplicator().CopyInners(*Template, *Object);
  return Object;
}

UObject *StaticDuplicateObject(const UObject *Source, UObject *Outer, const FName &Name) {
  UObject *Copy = StaticConstructObject(Source->GetClass(), Outer, Name, RF_NoFlags, Source);
  for (UObject *Duplicated : WithInners(Copy))
    Duplicated->PostDuplicate(false);
  PostLoadWithInners(Copy);
  return Copy;
}

UObject *UE::Model::StaticLoadFromDisk(UClass *Class, UObject *Outer, const UObject *Saved) {
  UObject *Object = StaticConstructObject(Class, Outer, NAME_None, RF_WasLoaded, Saved);
  PostLoadWithInners(Object);
  // Clusters are for cooked content. An actor would join its level's; here it forms its own.
  if (!GIsEditor && (Object->CanBeClusterRoot() || (Object->IsA<AActor>() && Object->CanBeInCluster())))
    Object->CreateCluster();
  return Object;
}
