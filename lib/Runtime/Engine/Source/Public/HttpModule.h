#pragma once

#include "DeclaredOnly/Services.h"
