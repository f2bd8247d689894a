#pragma once

#include "CoreTypes.h"

struct FMath {
  template <class T> static constexpr T Max(T Left, T Right) { return Left < Right ? Right : Left; }
  template <class T> static constexpr T Min(T Left, T Right) { return Left < Right ? Left : Right; }
  template <class T> static constexpr T Clamp(T Value, T Low, T High) { return Max(Low, Min(Value, High)); }
  template <class T> static constexpr T Abs(T Value) { return Max(Value, -Value); }
  static float Fmod(float Value, float Divisor) { return __builtin_fmodf(Value, Divisor); }
};

struct FVector {
  double X = 0, Y = 0, Z = 0;

  static const FVector ZeroVector;
  constexpr FVector() = default;
  constexpr FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}
  FVector operator+(const FVector &Other) const { return {X + Other.X, Y + Other.Y, Z + Other.Z}; }
  FVector operator-(const FVector &Other) const { return {X - Other.X, Y - Other.Y, Z - Other.Z}; }
  FVector operator*(double Scale) const { return {X * Scale, Y * Scale, Z * Scale}; }
  FVector &operator+=(const FVector &Other) { return *this = *this + Other; }
};
inline constexpr FVector FVector::ZeroVector;

struct FRotator {
  double Pitch = 0, Yaw = 0, Roll = 0;

  static const FRotator ZeroRotator;
};
inline constexpr FRotator FRotator::ZeroRotator;

struct FTransform {
  static const FTransform Identity;
  constexpr FTransform() = default;
  explicit FTransform(const FVector &InLocation) : Location(InLocation) {}
  FTransform(const FRotator &InRotation, const FVector &InLocation) : Rotation(InRotation), Location(InLocation) {}
  FVector GetLocation() const { return Location; }
  FRotator Rotator() const { return Rotation; }

private:
  FRotator Rotation;
  FVector Location;
};
inline constexpr FTransform FTransform::Identity;
