#pragma once

#include "DeclaredOnly/Assets.h"
