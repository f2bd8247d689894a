#include "Pulses.h"

UCountdown::UCountdown()
{
	DisableTick();
}

void UCountdown::Finish()
{
	Remaining = 0.f;
	Shutdown();
}

void UCountdown::ReceiveShutdown_Implementation()
{
	Finish();
}
