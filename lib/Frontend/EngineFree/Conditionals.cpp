#include "Frontend/EngineFree/Conditionals.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace lifelint {

bool ConditionalWatcher::isKnown(const clang::IdentifierInfo &Name, bool NeedsValue) const {
  llvm::SmallSetVector<const clang::IdentifierInfo *, 8> Read;
  Read.insert(&Name);
  for (unsigned Index = 0; Index < Read.size(); ++Index) {
    const clang::IdentifierInfo *Each = Read[Index];
    const clang::MacroInfo *Macro = Preprocessor.getMacroInfo(Each);
    if (!Each->hadMacroDefinition() || Guessed.contains(Each) || (Macro && Macro->isBuiltinMacro()))
      return false;
    if (!Macro || !NeedsValue)
      continue;
    for (const clang::Token &Part : Macro->tokens())
      if (Part.is(tok::identifier) && Macro->getParameterNum(Part.getIdentifierInfo()) < 0 &&
          !Part.getIdentifierInfo()->isStr("defined"))
        Read.insert(Part.getIdentifierInfo());
  }
  return true;
}

/// `// #define DEBUG_DRAWING` shows that the file itself owns that switch.
bool ConditionalWatcher::isSwitchedOff(StringRef Name) {
  if (!CommentedOut) {
    CommentedOut.emplace();
    for (StringRef Line : llvm::split(List.Text, '\n'))
      if (Line = Line.ltrim(); Line.consume_front("//"))
        if (Line = Line.ltrim(); Line.consume_front("#define"))
          CommentedOut->insert(llvm::getToken(Line).first);
  }
  return CommentedOut->contains(Name);
}

/// Where is the directive's name.
void ConditionalWatcher::readCondition(clang::SourceLocation Where, bool TestsDefinition) {
  const auto [File, Offset] = Preprocessor.getSourceManager().getDecomposedLoc(Where);
  lexRaw(Preprocessor.getSourceManager().getBufferData(File).substr(Offset), [&](const RawToken &Token) {
    if (Token.Offset == 0 || Token.StartsLine || !Token.isWord())
      return Token.Offset == 0 || !Token.StartsLine;
    const clang::IdentifierInfo *Name = Preprocessor.getIdentifierInfo(Token.Text);
    const bool NeedsValue = !std::exchange(TestsDefinition, Name->isStr("defined"));
    if (!TestsDefinition && Name->getTokenID() == tok::identifier && !isKnown(*Name, NeedsValue) &&
        !isSwitchedOff(Token.Text))
      Open.back().Unknown.insert(Name);
    return true;
  });
}

void ConditionalWatcher::open(clang::SourceLocation Where, bool TestsDefinition) {
  Open.push_back({Where, static_cast<unsigned>(List.Tokens.size())});
  readCondition(Where, TestsDefinition);
}

void ConditionalWatcher::Elif(clang::SourceLocation Where, clang::SourceRange, ConditionValueKind Value,
                              clang::SourceLocation) {
  if (Value != CVK_NotEvaluated && !Open.empty())
    readCondition(Where, false);
}

void ConditionalWatcher::Endif(clang::SourceLocation Where, clang::SourceLocation Opening) {
  // A damaged header can leave conditionals open.
  while (!Open.empty() && Open.back().Where != Opening)
    Open.pop_back();
  if (Open.empty())
    return;
  const clang::SourceManager &Sources = Preprocessor.getSourceManager();
  if (!Open.back().Unknown.empty() && Sources.isWrittenInMainFile(Where))
    List.Regions.push_back({Open.back().FirstToken, static_cast<unsigned>(List.Tokens.size()),
                            Sources.getFileOffset(Opening), spanOfToken(Sources, Where).End});
  Open.pop_back();
}

void ConditionalWatcher::MacroDefined(const clang::Token &Name, const clang::MacroDirective *) {
  if (Open.empty())
    return;
  Open.back().Unknown.erase(Name.getIdentifierInfo()); // An include guard, or a default value.
  if (llvm::any_of(Open, [](const Conditional &Each) { return !Each.Unknown.empty(); }))
    Guessed.insert(Name.getIdentifierInfo());
}

void ConditionalWatcher::SourceRangeSkipped(clang::SourceRange Range, clang::SourceLocation) {
  const clang::SourceManager &Sources = Preprocessor.getSourceManager();
  if (Sources.isWrittenInMainFile(Range.getBegin()))
    Skipped.emplace_back(Sources.getFileOffset(Range.getBegin()), Sources.getFileOffset(Range.getEnd()));
}

void ConditionalWatcher::EndOfMainFile() {
  for (Undecided &Region : List.Regions)
    for (auto Range = llvm::partition_point(Skipped, [&](const auto &Each) { return Each.second <= Region.Begin; });
         Range != Skipped.end() && Range->first < Region.End; ++Range)
      Region.Skipped.push_back(List.Text.slice(Range->first, Range->second));
}

} // namespace lifelint
