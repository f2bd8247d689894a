#pragma once

/// The model gathers no statistics.
struct TStatId {};

#define RETURN_QUICK_DECLARE_CYCLE_STAT(Name, Group) return TStatId();
