#pragma once

// Stands in for what Unreal's build would generate for the reference plugin.

#define STILLCOOKINGCORE_API
