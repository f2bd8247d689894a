#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Objects/SCTickableObject.h"
#include "Beacon.generated.h"

UCLASS()
class UPulse : public USCTickableObject
{
	GENERATED_BODY()
};

UCLASS()
class ABeacon : public AActor
{
	GENERATED_BODY()

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Pulse;
};
