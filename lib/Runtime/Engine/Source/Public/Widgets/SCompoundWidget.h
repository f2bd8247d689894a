#pragma once

#include "DeclaredOnly/Slate.h"
