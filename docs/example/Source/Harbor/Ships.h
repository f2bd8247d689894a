#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Ships.generated.h"

UCLASS()
class HARBOR_API AFerry : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
};

UCLASS()
class HARBOR_API ATug : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;

private:
	float Fuel = 1.f;
};

UCLASS()
class HARBOR_API AGunboat : public AActor
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = "Harbor")
	void Fire();
	UFUNCTION(BlueprintCallable, Category = "Harbor")
	bool HasTarget() const;

private:
	UPROPERTY(EditDefaultsOnly, Category = "Harbor")
	TSubclassOf<AActor> ShellClass;

	UPROPERTY()
	TObjectPtr<AActor> Target;

	int32 Ammo = 12;
};

UCLASS()
class HARBOR_API ATrawler : public AActor
{
	GENERATED_BODY()

public:
	ATrawler();
	virtual void BeginPlay() override;

private:
	UPROPERTY()
	TObjectPtr<USceneComponent> Net;

	double LaunchedAt = 0.;
};
