// RUN: %check '*' %s --module-silent
// Only the whole project shows which helper runs during play.
//--- Parts.h
#pragma once
#include "Engine.h"

USceneComponent *MakeRoot(AActor *Owner);
USceneComponent *MakeMount(AActor *Owner);

UCLASS()
class ATurret : public AActor {
  GENERATED_BODY()
public:
  ATurret();
  void BeginPlay() override;
};
//--- Parts.cpp
#include "Parts.h"
USceneComponent *MakeRoot(AActor *Owner) { return Owner->CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }
USceneComponent *MakeMount(AActor *Owner) { return Owner->CreateDefaultSubobject<USceneComponent>(TEXT("Mount")); }
// CHECK: :[[@LINE-1]]:59: warning: 'CreateDefaultSubobject' is fatal outside a constructor, and 'BeginPlay' reaches it{{.*}}[lifecycle-constructor-only-call]
// CHECK: :[[@LINE+6]]:3: note: 'MakeMount' is called here
//--- Turret.cpp
#include "Parts.h"
ATurret::ATurret() { MakeRoot(this); }
void ATurret::BeginPlay() {
  Super::BeginPlay();
  MakeMount(this);
}
