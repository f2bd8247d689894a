#pragma once

#include "Containers/Array.h"

class FString {
public:
  FString() = default;
  FString(const TCHAR *Text);
  static FString Printf(const TCHAR *Format, ...);
  static FString FromInt(int32 Number);

  const TCHAR *operator*() const;
  int32 Len() const;
  bool IsEmpty() const;
  bool StartsWith(const FString &Prefix) const;
  bool Contains(const FString &Part) const;
  bool operator==(const FString &Other) const;
  FString &operator+=(const FString &Tail);
  friend FString operator+(FString Head, const FString &Tail);

private:
  TArray<TCHAR> Terminated;
};
