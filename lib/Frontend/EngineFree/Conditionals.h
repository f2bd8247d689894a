#pragma once

#include "Frontend/EngineFree/Tokens.h"
#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace lifelint {

/// Watches the preprocessor fill List, and adds a region for each conditional that reads a macro nobody defines.
class ConditionalWatcher final : public clang::PPCallbacks {
public:
  ConditionalWatcher(clang::Preprocessor &Preprocessor, TokenList &List) : Preprocessor(Preprocessor), List(List) {}

  void If(clang::SourceLocation Where, clang::SourceRange, ConditionValueKind) override { open(Where, false); }
  void Ifdef(clang::SourceLocation Where, const clang::Token &, const clang::MacroDefinition &) override {
    open(Where, true);
  }
  void Ifndef(clang::SourceLocation Where, const clang::Token &, const clang::MacroDefinition &) override {
    open(Where, true);
  }
  void Elif(clang::SourceLocation Where, clang::SourceRange, ConditionValueKind Value, clang::SourceLocation) override;
  void Endif(clang::SourceLocation Where, clang::SourceLocation Opening) override;
  void MacroDefined(const clang::Token &Name, const clang::MacroDirective *) override;
  void SourceRangeSkipped(clang::SourceRange Range, clang::SourceLocation) override;
  void EndOfMainFile() override;

private:
  using NameSet = llvm::SmallPtrSet<const clang::IdentifierInfo *, 4>;
  struct Conditional {
    clang::SourceLocation Where;
    unsigned FirstToken;
    NameSet Unknown;
  };

  void open(clang::SourceLocation Where, bool TestsDefinition);
  void readCondition(clang::SourceLocation Where, bool TestsDefinition);
  bool isKnown(const clang::IdentifierInfo &Name, bool NeedsValue) const;
  bool isSwitchedOff(StringRef Name);

  clang::Preprocessor &Preprocessor;
  TokenList &List;
  std::vector<Conditional> Open;
  NameSet Guessed; ///< Macros that an undecided conditional defined.
  std::optional<llvm::DenseSet<StringRef>> CommentedOut;
  std::vector<std::pair<uint32_t, uint32_t>> Skipped;
};

} // namespace lifelint
