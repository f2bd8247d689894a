#include "Signals.h"

#include "Pulses.h"

void AFoghorn::BeginPlay()
{
	Super::BeginPlay();
	Blast = NewObject<UPulse>();
	Blast->Initialize();
}

void AFoghorn::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Blast)
	{
		Blast->Shutdown();
	}
	Super::EndPlay(EndPlayReason);
}

void ABell::BeginPlay()
{
	Super::BeginPlay();
	Toll = NewObject<UPulse>(this);
	Toll->EnableTick();
}

void ASiren::BeginPlay()
{
	Super::BeginPlay();
	CreateWail();
	Wail->Initialize();
}

void ASiren::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Wail)
	{
		Wail->Shutdown();
	}
	Super::EndPlay(EndPlayReason);
}

void ASiren::CreateWail()
{
	Wail = NewObject<UPulse>(this);
	Wail->Initialize();
}

void ARadio::BeginPlay()
{
	Super::BeginPlay();
	Chatter = NewObject<UPulse>(this);
	Chatter->Initialize();
}

void ARadio::BeginDestroy()
{
	if (Chatter)
	{
		Chatter->Shutdown();
	}
	Super::BeginDestroy();
}

void ASonar::BeginPlay()
{
	Super::BeginPlay();
	Ping = NewObject<UPulse>(this);
	Ping->Initialize();
}

void ASonar::Destroyed()
{
	if (Ping)
	{
		Ping->Shutdown();
	}
	Super::Destroyed();
}

void ARadar::BeginPlay()
{
	Super::BeginPlay();
	if (!Scan)
	{
		Scan = NewObject<UPulse>(this);
		Scan->Initialize();
	}
}

void ARadar::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Scan)
	{
		Scan->Shutdown();
	}
	Super::EndPlay(EndPlayReason);
}
