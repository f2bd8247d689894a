#pragma once

#include "CoreMinimal.h"

STILLCOOKINGCORE_API DECLARE_LOG_CATEGORY_EXTERN(LogStillCooking, Log, All);
