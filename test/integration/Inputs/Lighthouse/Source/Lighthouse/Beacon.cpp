#include "Beacon.h"

void ABeacon::BeginPlay()
{
	Super::BeginPlay();
	Pulse = NewObject<UPulse>(this);
	Pulse->Initialize();
}

void ABeacon::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Pulse->Shutdown();
	Super::EndPlay(EndPlayReason);
}
