#pragma once

#include "Frontend/EngineFree/Outline.h"
#include <memory>

namespace lifelint {

class TemplateParser;

/// Has Clang parse the bodies that an Outline set aside, and lowers them into the file's facts.
class BodyParser {
public:
  BodyParser();
  ~BodyParser();

  void parse(const TokenList &Tokens, Outline &File, FileFacts &Facts);

private:
  std::unique_ptr<TemplateParser> Clang; ///< Serves many files, since it costs more to make than a file does to parse.
};

} // namespace lifelint
