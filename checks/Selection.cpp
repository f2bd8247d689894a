#include "checks/Selection.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace lifelint {

bool isStrict(StringRef Check, tidy::ClangTidyContext &Context) {
  return tidy::ClangTidyCheck::OptionsView(Check, Context.getOptions().CheckOptions, &Context)
      .getLocalOrGlobal("StrictMode", false);
}

bool isSelected(const Finding &Found, tidy::ClangTidyContext &Context) {
  const auto IsOn = [&](StringRef Check) { return Context.isCheckEnabled(Check); };
  return IsOn(Found.Check) && llvm::none_of(Found.SupersededBy, IsOn) &&
         (!Found.NeedsStrictMode || isStrict(Found.Check, Context));
}

bool hasNoLintComment(const Finding &Found, StringRef Text) {
  if (!Text.contains("NOLINT"))
    return false;
  SourceManagerForFile File(Found.Where.File, Text);
  const SourceManager &Sources = File.get();
  const DiagnosticStorage NoArguments{};
  const Diagnostic Warning(&Sources.getDiagnostics(),
                           Sources.getComposedLoc(Sources.getMainFileID(), Found.Where.Offset),
                           /*DiagID=*/0, NoArguments, Found.Message);
  SmallVector<tooling::Diagnostic, 0> UnmatchedBlocks; // These silence nothing.
  return tidy::NoLintDirectiveHandler().shouldSuppress(DiagnosticsEngine::Warning, Warning, Found.Check,
                                                       UnmatchedBlocks,
                                                       /*AllowIO=*/true, /*EnableNoLintBlocks=*/true);
}

namespace {

struct Inspection {
  llvm::StringLiteral Check;
  llvm::StringLiteral Name;
};

constexpr Inspection Inspections[] = {
    {"lifecycle-untracked-holder", "CppUE4ProbableMemoryIssuesWithUObject"},
    {"lifecycle-untracked-holder", "CppUE4ProbableMemoryIssuesWithUObjectsInContainer"},
};

/// Whether Line is only a comment, or a reflection macro that belongs to the declaration below it.
bool leadsIntoNextLine(StringRef Line) {
  return Line.empty() || Line.starts_with("//") || Line.starts_with("/*") || Line.starts_with("*") ||
         (Line.starts_with("UPROPERTY") && Line.ends_with(")"));
}

bool isDisabled(StringRef Inspection, StringRef Text, uint32_t Offset) {
  SmallVector<StringRef> Lines;
  Text.take_front(Offset).split(Lines, '\n');
  Lines.pop_back();
  bool IsAdjacent = true;
  for (const StringRef Line : llvm::reverse(Lines)) {
    SmallVector<StringRef> Words;
    llvm::SplitString(Line.split("ReSharper ").second, Words, " ,\t\r");
    if (llvm::is_contained(Words, Inspection) && (IsAdjacent || !llvm::is_contained(Words, "once")))
      return Words.front() == "disable";
    IsAdjacent &= leadsIntoNextLine(Line.trim());
  }
  return false;
}

} // namespace

bool hasReSharperComment(const Finding &Found, StringRef Text) {
  return llvm::any_of(Inspections, [&](const Inspection &Row) {
    return Row.Check == Found.Check && Text.contains(Row.Name) && isDisabled(Row.Name, Text, Found.Where.Offset);
  });
}

} // namespace lifelint
