// RUN: %check untracked-holder %s --hosts engine-free
// The settings module does not keep the objects that are registered with it.
#include "Engine.h"
#include "Objects/SCTickableObject.h"

UCLASS()
class UNote : public UObject {
  GENERATED_BODY()
public:
  int32 Count = 0;
};
class FNotesModule : public IModuleInterface {
  void StartupModule() override {
    ISettingsModule *Registry = FModuleManager::GetModulePtr<ISettingsModule>("Settings");
    Loose = NewObject<UNote>();
    Registry->RegisterSettings("Project", "Game", "Loose", FText(), FText(), Loose);
    Rooted = NewObject<UNote>();
    Rooted->AddToRoot();
    Registry->RegisterSettings("Project", "Game", "Rooted", FText(), FText(), Rooted);
  }
  UNote *Loose = nullptr;
  // CHECK: :[[@LINE-1]]:10: warning: 'Loose' is not a UPROPERTY{{.*}}[lifecycle-untracked-holder]
  // CHECK: :[[@LINE-8]]:13: note: the object is created here
  UNote *Rooted = nullptr;
};
