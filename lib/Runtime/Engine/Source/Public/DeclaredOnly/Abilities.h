#pragma once

// Gameplay abilities and tasks that code can be compiled against but not linked with.

#include "Engine/World.h"

struct FGameplayAbilityActorInfo;
struct FGameplayAbilitySpec;
struct FGameplayEventData;
struct FGameplayAbilitySpecHandle {};
struct FGameplayAbilityActivationInfo {};
struct FGameplayAttribute {};
struct FOnAttributeChangeData {
  float NewValue, OldValue;
};

namespace EGameplayAbilityInstancingPolicy {
enum Type : int { NonInstanced, InstancedPerActor, InstancedPerExecution };
} // namespace EGameplayAbilityInstancingPolicy

class UAbilitySystemComponent : public UActorComponent {
  GENERATED_BODY()

  TMulticastDelegate<void(const FOnAttributeChangeData &)> &GetGameplayAttributeValueChangeDelegate(FGameplayAttribute);
};

class UGameplayAbility : public UObject {
  GENERATED_BODY()

  using UObject::UObject;
  bool IsActive() const;
  AActor *GetAvatarActorFromActorInfo() const;
  UAbilitySystemComponent *GetAbilitySystemComponentFromActorInfo() const;
  virtual void OnGiveAbility(const FGameplayAbilityActorInfo *ActorInfo, const FGameplayAbilitySpec &Spec);
  virtual void OnRemoveAbility(const FGameplayAbilityActorInfo *ActorInfo, const FGameplayAbilitySpec &Spec);
  virtual bool CommitAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *ActorInfo,
                             FGameplayAbilityActivationInfo ActivationInfo);
  virtual void CancelAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *ActorInfo,
                             FGameplayAbilityActivationInfo ActivationInfo, bool bReplicateCancelAbility);

protected:
  virtual void ActivateAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *ActorInfo,
                               FGameplayAbilityActivationInfo ActivationInfo,
                               const FGameplayEventData *TriggerEventData);
  virtual void EndAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo *ActorInfo,
                          FGameplayAbilityActivationInfo ActivationInfo, bool bReplicateEndAbility, bool bWasCancelled);

  EGameplayAbilityInstancingPolicy::Type InstancingPolicy;
  FGameplayAbilitySpecHandle CurrentSpecHandle;
  const FGameplayAbilityActorInfo *CurrentActorInfo;
  FGameplayAbilityActivationInfo CurrentActivationInfo;
};

class UGameplayTask : public UObject {
  GENERATED_BODY()

  using UObject::UObject;
  void ReadyForActivation();
  void EndTask();
  void TaskOwnerEnded();
  virtual void TickTask(float DeltaTime);

protected:
  virtual void Activate();
  virtual void OnDestroy(bool bInOwnerFinished);
};

class UAbilityTask : public UGameplayTask {
  GENERATED_BODY()

  using UGameplayTask::UGameplayTask;
  template <class T> static T *NewAbilityTask(UGameplayAbility *Ability, const FName & /*InstanceName*/ = NAME_None) {
    return NewObject<T>(Ability);
  }
};
