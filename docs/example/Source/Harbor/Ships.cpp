#include "Ships.h"

#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "TimerManager.h"

void AFerry::BeginPlay()
{
	SetActorTickEnabled(true);
}

void ATug::BeginPlay()
{
	Super::BeginPlay();
	FTimerHandle Refuel;
	GetWorldTimerManager().SetTimer(Refuel, [this] { Fuel = 1.f; }, 30.f, true);
}

void AGunboat::Fire()
{
	AActor* Shell = GetWorld()->SpawnActorDeferred<AActor>(ShellClass, GetActorTransform());
	if (!Shell || Ammo == 0)
	{
		return;
	}
	--Ammo;
	Shell->FinishSpawning(GetActorTransform());
}

bool AGunboat::HasTarget() const
{
	return Target && !Target->IsPendingKill();
}

ATrawler::ATrawler()
{
	LaunchedAt = GetWorld()->GetTimeSeconds();
}

void ATrawler::BeginPlay()
{
	Super::BeginPlay();
	Net = CreateDefaultSubobject<USceneComponent>(TEXT("Net"));
}
