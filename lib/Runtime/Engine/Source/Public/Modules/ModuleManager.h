#pragma once

#include "CoreMinimal.h"

class IModuleInterface {
public:
  virtual ~IModuleInterface() = default;
  virtual void StartupModule() {}
  virtual void ShutdownModule() {}
};

class FDefaultModuleImpl : public IModuleInterface {};
class FDefaultGameModuleImpl : public FDefaultModuleImpl {};

#define IMPLEMENT_MODULE(Class, Name)                                                                                  \
  IModuleInterface *Initialize##Name##Module() { return new Class(); }
#define IMPLEMENT_GAME_MODULE(Class, Name) IMPLEMENT_MODULE(Class, Name)
#define IMPLEMENT_PRIMARY_GAME_MODULE(Class, Name, GameName) IMPLEMENT_MODULE(Class, Name)
