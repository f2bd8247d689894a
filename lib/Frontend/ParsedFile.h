#pragma once

#include "Facts/Facts.h"
#include <string>

namespace lifelint {

/// These depend on the file's text, the parser's options and the directives of the project headers that it reaches.
struct ParsedFile {
  FileFacts Facts;
  /// Empty for a well-formed file. Otherwise what is wrong with it, such as "line 12: '{' is never closed".
  std::string Damage;
};

} // namespace lifelint
