#pragma once

#include "CoreTypes.h"

#define UE_VERSION_NUMBER(Major, Minor, Patch) ((Major) * 10000 + (Minor) * 100 + (Patch))
#define UE_CURRENT_VERSION UE_VERSION_NUMBER(ENGINE_MAJOR_VERSION, ENGINE_MINOR_VERSION, ENGINE_PATCH_VERSION)
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) (UE_CURRENT_VERSION < UE_VERSION_NUMBER(Major, Minor, Patch))
#define UE_VERSION_NEWER_THAN(Major, Minor, Patch) (UE_CURRENT_VERSION > UE_VERSION_NUMBER(Major, Minor, Patch))
