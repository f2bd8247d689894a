#pragma once

// Slate widgets that code can be compiled against but not linked with.

#include "CoreMinimal.h"

class SWidget : public TSharedFromThis<SWidget> {
public:
  virtual ~SWidget();
};

class SCompoundWidget : public SWidget {};

// clang-format off
#define SLATE_BEGIN_ARGS(Widget) public: struct FArguments { FArguments()
#define SLATE_END_ARGS() };
// clang-format on
