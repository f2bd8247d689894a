#pragma once

#include "Facts/Facts.h"
#include <string>
#include <vector>

namespace lifelint {

/// One `#include` whose answer a file's facts depend on.
struct IncludeLookup {
  std::string Includer; ///< Absolute.
  std::string Spelling; ///< As written between the quotes or angle brackets.
  std::string Found;    ///< Absolute; empty if the project has no such header.
};

/// A file's facts, and what they depend on besides its own text and the parser's options.
struct ParsedFile {
  FileFacts Facts;
  /// The headers whose directives were read: absolute, sorted and distinct. Only their directives matter.
  std::vector<std::string> Headers;
  /// Every include that was looked up, found or not. The facts hold while each gets the same answer.
  std::vector<IncludeLookup> Includes;
  /// Empty for a well-formed file. Otherwise what is wrong with it, such as "line 12: '{' is never closed".
  std::string Damage;
};

} // namespace lifelint
