#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Tickable.h"
#include "Docks.generated.h"

UCLASS()
class HARBOR_API UManifest : public UObject
{
	GENERATED_BODY()

public:
	int32 Crates = 0;
};

UCLASS()
class HARBOR_API UTide : public UObject, public FTickableGameObject
{
	GENERATED_BODY()

public:
	virtual void Tick(float DeltaTime) override;
	virtual TStatId GetStatId() const override;

private:
	float Height = 0.f;
};

UCLASS()
class HARBOR_API ACrane : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
};

UCLASS()
class HARBOR_API AWarehouse : public AActor
{
	GENERATED_BODY()

public:
	virtual void PostActorCreated() override;
	virtual void BeginPlay() override;

private:
	UPROPERTY(Transient)
	TObjectPtr<UManifest> Stock;
};

UCLASS()
class HARBOR_API ACustoms : public AActor
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = "Harbor")
	void Inspect();
};

UCLASS()
class HARBOR_API APier : public AActor
{
	GENERATED_BODY()

public:
	virtual bool CanBeInCluster() const override;
	virtual void BeginPlay() override;

private:
	UPROPERTY()
	TObjectPtr<UManifest> Cargo;
};
