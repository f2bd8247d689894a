#include "Source/Tokens.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"

namespace lifelint {

std::vector<llvm::StringRef> splitIntoTokens(llvm::StringRef Text) {
  clang::LangOptions Language;
  Language.LineComment = true;
  clang::Lexer Reader({}, Language, Text.begin(), Text.begin(), Text.end());
  std::vector<llvm::StringRef> Tokens;
  clang::Token Next;
  for (Reader.LexFromRawLexer(Next); Next.isNot(clang::tok::eof); Reader.LexFromRawLexer(Next))
    Tokens.emplace_back(Reader.getBufferLocation() - Next.getLength(), Next.getLength());
  return Tokens;
}

} // namespace lifelint
