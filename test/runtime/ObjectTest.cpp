// Classes, creation and garbage collection in the engine model.

#include "RuntimeTest.h"

namespace {
class UItem : public UObject {
  GENERATED_BODY()

  void BeginDestroy() override {
    noteStep("BeginDestroy");
    Super::BeginDestroy();
  }
  bool IsReadyForFinishDestroy() override { return bReady; }
  void FinishDestroy() override {
    noteStep("FinishDestroy");
    Super::FinishDestroy();
  }
  ~UItem() override { noteStep("Destructor"); }

  bool bReady = true;
  int32 NeverAssigned;

private:
  void noteStep(const char *Step) const { RuntimeTest::note(*(GetName() + "." + Step)); }
};

struct FSlot {
  GENERATED_BODY()

  UPROPERTY()
  UItem *Tracked = nullptr;
  UItem *Untracked = nullptr;
};

struct FLabelledSlot : FSlot {
  GENERATED_BODY()
};

class IUsable {
  GENERATED_BODY()
};

class UBag : public UObject, public IUsable {
  GENERATED_BODY()

  static void AddReferencedObjects(UObject *InThis, FReferenceCollector &Collector) {
    Collector.AddReferencedObject(CastChecked<UBag>(InThis)->Reported);
  }
  bool CanBeClusterRoot() const override { return true; }

  UItem *Raw = nullptr;
  TObjectPtr<UItem> Pointer;
  TArray<TObjectPtr<UItem>> Array;
  TSet<UItem *> Set;
  TMap<UItem *, FLabelledSlot> Map;
  TOptional<TObjectPtr<UItem>> Optional;
  UItem *Pair[2] = {};
  FSlot Slot;
  TWeakObjectPtr<UItem> Weak;
  TScriptInterface<IUsable> Usable;
  TSubclassOf<UItem> ItemClass = UItem::StaticClass();
  UClass *RawClass = UItem::StaticClass();

  // Not properties.
  TObjectPtr<UItem> Unreflected;
  FSlot UnreflectedSlot;
  UItem *Reported = nullptr;
};

class UStockedBag : public UBag {
  GENERATED_BODY()

private:
  explicit UStockedBag(const FObjectInitializer &Initializer) {
    Pointer = Initializer.CreateDefaultSubobject<UItem>(this, "Stock");
  }
};

static_assert(std::is_same_v<UStockedBag::ThisClass, UStockedBag>);
static_assert(std::is_same_v<UStockedBag::Super, UBag>);
static_assert(std::is_same_v<UBag::Super, UObject>, "an interface is not the Super");
static_assert(std::is_same_v<FLabelledSlot::Super, FSlot>);

class Objects : public RuntimeTest {
protected:
  static UBag *rootedBag() {
    UBag *Bag = NewObject<UBag>();
    Bag->AddToRoot();
    return Bag;
  }
  /// Whether an item outlasts a collection after \p Store has put it somewhere.
  static bool survives(const TFunctionRef<void(UBag &, UItem *)> &Store) {
    UBag *Bag = rootedBag();
    UItem *Item = NewObject<UItem>(Bag);
    const FWeakObjectPtr Watch(Item);
    Store(*Bag, Item);
    collect();
    return Watch.Get(/*bEvenIfGarbage=*/true);
  }
};
} // namespace

MODEL_PROPERTIES(FSlot, &FSlot::Tracked);
MODEL_PROPERTIES(UBag, &UBag::Raw, &UBag::Pointer, &UBag::Array, &UBag::Set, &UBag::Map, &UBag::Optional, &UBag::Pair,
                 &UBag::Slot, &UBag::Weak, &UBag::Usable, &UBag::ItemClass, &UBag::RawClass);

TEST_F(Objects, KnowTheirClassAndOuter) {
  UObject *Bag = NewObject<UBag>(world(), UStockedBag::StaticClass(), "Bag");
  EXPECT_STREQ(*Bag->GetClass()->GetName(), "StockedBag");
  EXPECT_TRUE(Bag->IsA<UBag>());
  EXPECT_EQ(Cast<UItem>(Bag), nullptr);
  EXPECT_EQ(Cast<UBag>(Bag)->Pointer->GetOuter(), Bag);
  EXPECT_EQ(Cast<UBag>(Bag)->Pointer->GetWorld(), world());
  EXPECT_EQ(NewObject<UBag>()->GetWorld(), nullptr);
}

TEST_F(Objects, StartInZeroedMemory) { EXPECT_EQ(NewObject<UItem>()->NeverAssigned, 0); }

TEST_F(Objects, ClassDefaultObjectsAreTemplatesAndStay) {
  const UStockedBag *Defaults = GetDefault<UStockedBag>();
  collect();
  EXPECT_EQ(GetDefault<UStockedBag>(), Defaults);
  EXPECT_TRUE(Defaults->Pointer->IsTemplate());
  EXPECT_FALSE(NewObject<UStockedBag>()->Pointer->IsTemplate());
}

TEST_F(Objects, ConstructorRulesAreFatal) {
  struct UMakesUnnamedInner : UObject {
    GENERATED_BODY()
    UMakesUnnamedInner() { NewObject<UItem>(this); }
  };
  struct USkipsSuper : UObject {
    GENERATED_BODY()
    void PostInitProperties() override {}
  };
  EXPECT_DEATH(NewObject<UMakesUnnamedInner>(), "unnamed NewObject");
  EXPECT_DEATH(NewObject<USkipsSuper>(), "Super::PostInitProperties");
  EXPECT_DEATH(NewObject<UBag>()->CreateDefaultSubobject<UItem>("Late"), "outside a constructor");
}

TEST_F(Objects, DuplicatesHaveTheirOwnInnersAndOnlyProperties) {
  UBag *Bag = NewObject<UStockedBag>();
  Bag->Array = {NewObject<UItem>(Bag), NewObject<UItem>()};
  Bag->Unreflected = Bag->Array[0];
  const UBag *Copy = DuplicateObject(Bag, nullptr);
  EXPECT_EQ(Copy->GetOuter(), GetTransientPackage());
  EXPECT_EQ(Copy->Pointer->GetOuter(), Copy);
  EXPECT_EQ(Copy->Array[0]->GetOuter(), Copy);
  EXPECT_EQ(Copy->Array[1].Get(), Bag->Array[1].Get());
  EXPECT_FALSE(Copy->Unreflected);
}

TEST_F(Objects, PropertiesKeepTheirTargets) {
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Raw = Item; }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Pointer = Item; }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Array.Add(Item); }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Set.Add(Item); }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Map.Add(Item); }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Map.Add(nullptr).Tracked = Item; }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Optional = Item; }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Pair[1] = Item; }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Slot.Tracked = Item; }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Usable = Item; }));
}

TEST_F(Objects, OutersAndBrokenChainsKeepNothing) {
  EXPECT_FALSE(survives([](UBag &, UItem *) {}));
  EXPECT_FALSE(survives([](UBag &Bag, UItem *Item) { Bag.Unreflected = Item; }));
  EXPECT_FALSE(survives([](UBag &Bag, UItem *Item) { Bag.Slot.Untracked = Item; }));
  EXPECT_FALSE(survives([](UBag &Bag, UItem *Item) { Bag.UnreflectedSlot.Tracked = Item; }));
  EXPECT_FALSE(survives([](UBag &Bag, UItem *Item) { Bag.Weak = Item; }));
  EXPECT_FALSE(survives([](UBag &, UItem *Item) { NewObject<UBag>()->Pointer = Item; }));
}

TEST_F(Objects, RootsInnersAndReportsKeepTheirTargets) {
  struct FKeeper : FGCObject {
    void AddReferencedObjects(FReferenceCollector &Collector) override { Collector.AddReferencedObjects(Items); }
    FString GetReferencerName() const override { return "Keeper"; }
    TArray<UItem *> Items;
  } Keeper;
  EXPECT_TRUE(survives([](UBag &, UItem *Item) { Item->AddToRoot(); }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Pointer = NewObject<UItem>(Item); }));
  EXPECT_TRUE(survives([](UBag &Bag, UItem *Item) { Bag.Reported = Item; }));
  EXPECT_TRUE(survives([&](UBag &, UItem *Item) { Keeper.Items.Add(Item); }));
}

TEST_F(Objects, StrongPointersCountTheirCopies) {
  TStrongObjectPtr<UItem> First(NewObject<UItem>());
  TStrongObjectPtr<UItem> Second(First.Get());
  const FWeakObjectPtr Watch(First.Get());
  First.Reset();
  collect();
  EXPECT_TRUE(Watch.IsValid());
  Second = nullptr;
  collect();
  EXPECT_TRUE(Watch.IsStale());
}

TEST_F(Objects, StandaloneCountsOnlyInTheEditor) {
  for (const bool bEditor : {true, false}) {
    restart({.bEditor = bEditor});
    EXPECT_EQ(survives([](UBag &, UItem *Item) { Item->SetFlags(RF_Standalone); }), bEditor);
  }
}

TEST_F(Objects, GarbageIsNulledAtTheNextCollectionUnlessThatIsOff) {
  for (const bool bEliminate : {true, false}) {
    restart({.bGarbageElimination = bEliminate});
    UBag *Bag = rootedBag();
    Bag->Weak = Bag->Raw = NewObject<UItem>();
    Bag->Raw->MarkAsGarbage();
    EXPECT_FALSE(Bag->Weak.IsValid());
    EXPECT_NE(Bag->Raw, nullptr);
    collect();
    EXPECT_EQ(Bag->Raw == nullptr, bEliminate);
  }
}

TEST_F(Objects, DestructionTakesThreeStepsAndCanBeDeferred) {
  NewObject<UItem>(nullptr, "A");
  UItem *Slow = NewObject<UItem>(nullptr, "B");
  const FWeakObjectPtr Watch(Slow);
  Slow->bReady = false;
  collect();
  EXPECT_EQ(takeEvents(), "A.BeginDestroy B.BeginDestroy A.FinishDestroy");
  EXPECT_FALSE(Watch.IsValid());
  collect();
  EXPECT_EQ(takeEvents(), "");
  Slow->bReady = true;
  Session->Tick(1.f);
  EXPECT_EQ(takeEvents(), "B.FinishDestroy A.Destructor B.Destructor");
}

TEST_F(Objects, CreationDuringACollectionIsFatal) {
  struct UCreatesLate : UObject {
    GENERATED_BODY()
    void BeginDestroy() override {
      if (GEngine->GameInstance)
        NewObject<UItem>();
      Super::BeginDestroy();
    }
  };
  NewObject<UCreatesLate>();
  EXPECT_DEATH(collect(), "created during garbage collection");
}

TEST_F(Objects, ClusterKeepsOldReferencesAndMissesNewOnes) {
  UBag *Bag = UE::Model::LoadFromDisk<UStockedBag>(nullptr);
  Bag->AddToRoot();
  const FWeakObjectPtr Old(Bag->Pointer), New(Bag->Pointer = NewObject<UItem>(Bag));
  collect();
  EXPECT_TRUE(Old.IsValid());
  EXPECT_FALSE(New.IsValid());
  Bag->RemoveFromRoot();
  collect();
  EXPECT_FALSE(Old.IsValid());
}

TEST_F(Objects, GarbageMemberDissolvesItsCluster) {
  UBag *Bag = UE::Model::LoadFromDisk<UStockedBag>(nullptr);
  Bag->AddToRoot();
  Bag->Pointer->MarkAsGarbage();
  const FWeakObjectPtr New(Bag->Raw = NewObject<UItem>(Bag));
  collect();
  EXPECT_FALSE(Bag->Pointer);
  EXPECT_TRUE(New.IsValid());
}
