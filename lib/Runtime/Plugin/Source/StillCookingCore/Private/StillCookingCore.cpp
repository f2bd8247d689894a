#include "StillCookingCore.h"

#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY(LogStillCooking)

IMPLEMENT_MODULE(FDefaultModuleImpl, StillCookingCore)
