#pragma once

#include <cstdint>

namespace clang {
class SourceLocation;
class SourceManager;
} // namespace clang

namespace lifelint {

/// Where something is written, in the terms of Node.
struct Span {
  uint32_t Begin = 0, End = 0, At = 0;
  bool InsideMacro = false;
};

/// A token of a macro's argument is where it was written. One of a macro's body has the range of the macro's use.
Span spanOfToken(const clang::SourceManager &Sources, clang::SourceLocation Location);

} // namespace lifelint
