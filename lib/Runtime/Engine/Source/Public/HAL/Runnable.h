#pragma once

#include "DeclaredOnly/Threading.h"
