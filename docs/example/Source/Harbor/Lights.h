#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Lights.generated.h"

class UPulse;

UCLASS()
class HARBOR_API ALighthouse : public AActor
{
	GENERATED_BODY()

public:
	ALighthouse();
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Sweep;
};

UCLASS()
class HARBOR_API ABuoy : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	UPulse* Blink = nullptr;
};

UCLASS()
class HARBOR_API ABeacon : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Flash;

	UPROPERTY(EditAnywhere, Category = "Harbor")
	bool bSunk = false;
};

UCLASS()
class HARBOR_API AFlare : public AActor
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = "Harbor")
	void Ignite();
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Burn;
};

UCLASS()
class HARBOR_API ALantern : public AActor
{
	GENERATED_BODY()

public:
	virtual void OnConstruction(const FTransform& Transform) override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	UPROPERTY()
	TObjectPtr<UPulse> Flicker;
};
