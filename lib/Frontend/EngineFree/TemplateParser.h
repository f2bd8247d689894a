#pragma once

#include "Frontend/EngineFree/Rewriter.h"
#include "clang/Basic/SourceLocation.h"
#include <memory>

namespace clang {
class FunctionDecl;
} // namespace clang

namespace lifelint {

/// Parses rewritten bodies as the methods of a class template with a dependent base. Since every type and value in
/// them is dependent, Clang checks their syntax, resolves their local variables and keeps all the rest as written.
class TemplateParser {
public:
  TemplateParser();
  ~TemplateParser();

  struct Method {
    const clang::FunctionDecl *Parsed = nullptr; ///< Null if there was an error.
    std::vector<unsigned> Errors;                ///< Indices of pieces.
  };

  /// Starts tells where each body's pieces begin. The result is valid until the next call.
  std::vector<Method> parse(ArrayRef<Piece> Pieces, ArrayRef<size_t> Starts);

  /// The index of the piece that a location in the last result stands for.
  unsigned indexOf(clang::SourceLocation Location) const { return Location.getRawEncoding() - Origin.getRawEncoding(); }

private:
  class Compiler;
  std::unique_ptr<Compiler> Current;
  clang::SourceLocation Origin;
};

} // namespace lifelint
