#pragma once

#include "CoreMinimal.h"
#include "Objects/SCTickableObject.h"
#include "Pulses.generated.h"

UCLASS()
class HARBOR_API UPulse : public USCTickableObject
{
	GENERATED_BODY()
};

UCLASS()
class HARBOR_API UCountdown : public USCTickableObject
{
	GENERATED_BODY()

public:
	UCountdown();
	void Finish();
	virtual void ReceiveShutdown_Implementation() override;

private:
	float Remaining = 3.f;
};
