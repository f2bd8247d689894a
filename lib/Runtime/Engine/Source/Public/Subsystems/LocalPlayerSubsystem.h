#pragma once

#include "DeclaredOnly/Framework.h"
