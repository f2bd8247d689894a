#pragma once

#include "DeclaredOnly/Abilities.h"
