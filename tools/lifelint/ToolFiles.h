// What clang-tidy and clangd need of a project. `init` writes it, and `doctor` looks for it.
#pragma once

#include "llvm/Support/Regex.h"

namespace lifelint {

struct ToolFile {
  llvm::StringLiteral Name;
  llvm::StringLiteral Content;
  llvm::StringLiteral Essence; ///< A pattern that a team's own version of the file must have outside comments.
  llvm::StringLiteral Remedy;  ///< For one that lacks it.

  bool isMetBy(llvm::StringRef Text) const { return llvm::Regex(Essence, llvm::Regex::Newline).match(Text); }
};

inline constexpr ToolFile ClangTidyFile = {
    ".clang-tidy",
    "# To turn a check off everywhere, list it as '-lifecycle-NAME'. `lifelint explain` lists the checks.\n"
    "InheritParentConfig: true\n"
    "Checks: 'lifecycle-*'\n"
    "# CheckOptions:\n"
    "#   lifecycle-missing-super-call.StrictMode: true\n",
    "^([^#]*[^-#])?lifecycle-", "add 'lifecycle-*' to the Checks of .clang-tidy"};

inline constexpr ToolFile ClangdFile = {
    ".clangd",
    "# clangd skips the checks that it has not timed itself, unless the filter is loose.\n"
    "Diagnostics:\n"
    "  ClangTidy:\n"
    "    FastCheckFilter: Loose\n",
    "^[^#]*FastCheckFilter: *['\"]?(Loose|None)", "set Diagnostics.ClangTidy.FastCheckFilter to Loose in .clangd"};

} // namespace lifelint
