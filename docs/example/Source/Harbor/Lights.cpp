#include "Lights.h"

#include "Pulses.h"

ALighthouse::ALighthouse()
{
	Sweep = CreateDefaultSubobject<UPulse>(TEXT("Sweep"));
	Sweep->Initialize();
}

void ALighthouse::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Sweep)
	{
		Sweep->Shutdown();
	}
	Super::EndPlay(EndPlayReason);
}

void ABuoy::BeginPlay()
{
	Super::BeginPlay();
	Blink = NewObject<UPulse>(this);
	Blink->Initialize();
}

void ABuoy::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Blink)
	{
		Blink->Shutdown();
	}
	Super::EndPlay(EndPlayReason);
}

void ABeacon::BeginPlay()
{
	Super::BeginPlay();
	Flash = NewObject<UPulse>(this);
	Flash->Initialize();
}

void ABeacon::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	if (bSunk)
	{
		return;
	}
	if (Flash)
	{
		Flash->Shutdown();
	}
}

void AFlare::Ignite()
{
	Burn = NewObject<UPulse>(this);
	Burn->Initialize();
}

void AFlare::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Burn)
	{
		Burn->Shutdown();
	}
	Super::EndPlay(EndPlayReason);
}

void ALantern::OnConstruction(const FTransform& Transform)
{
	Super::OnConstruction(Transform);
	Flicker = NewObject<UPulse>(this);
	Flicker->Initialize();
}

void ALantern::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Flicker)
	{
		Flicker->Shutdown();
	}
	Super::EndPlay(EndPlayReason);
}
