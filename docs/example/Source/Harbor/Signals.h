#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Signals.generated.h"

class UPulse;

UCLASS()
class HARBOR_API AFoghorn : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Blast;
};

UCLASS()
class HARBOR_API ABell : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Toll;
};

UCLASS()
class HARBOR_API ASiren : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	void CreateWail();

private:
	UPROPERTY()
	TObjectPtr<UPulse> Wail;
};

UCLASS()
class HARBOR_API ARadio : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
	virtual void BeginDestroy() override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Chatter;
};

UCLASS()
class HARBOR_API ASonar : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
	virtual void Destroyed() override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Ping;
};

UCLASS()
class HARBOR_API ARadar : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Scan;
};
