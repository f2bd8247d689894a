#pragma once

#include "Containers/UnrealString.h"

enum EName { NAME_None };

class FName {
public:
  FName() = default;
  FName(EName) {}
  FName(const TCHAR *InText) : Text(InText) {}
  explicit FName(FString InText) : Text(MoveTemp(InText)) {}

  bool IsNone() const { return Text.IsEmpty(); }
  FString ToString() const { return IsNone() ? FString(TEXT("None")) : Text; }
  bool operator==(const FName &Other) const { return Text == Other.Text; }

private:
  FString Text;
};
