#include "Docks.h"

#include "Async/Async.h"

void UTide::Tick(float DeltaTime)
{
	Height += DeltaTime;
}

TStatId UTide::GetStatId() const
{
	return TStatId();
}

void ACrane::BeginPlay()
{
	Super::BeginPlay();
	UManifest* Log = NewObject<UManifest>(this);
	Log->AddToRoot();
}

void AWarehouse::PostActorCreated()
{
	Super::PostActorCreated();
	Stock = NewObject<UManifest>(this);
}

void AWarehouse::BeginPlay()
{
	Super::BeginPlay();
	Stock->Crates = 10;
}

void ACustoms::Inspect()
{
	Async(EAsyncExecution::ThreadPool, [] { NewObject<UManifest>()->Crates = 1; });
}

bool APier::CanBeInCluster() const
{
	return true;
}

void APier::BeginPlay()
{
	Super::BeginPlay();
	Cargo = NewObject<UManifest>(this);
}
