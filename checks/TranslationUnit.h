#pragma once

namespace clang {
class ASTContext;
namespace tidy {
class ClangTidyContext;
} // namespace tidy
} // namespace clang

namespace lifelint {

/// Runs every check that is on over one translation unit, and hands the findings to clang-tidy or clangd.
void checkTranslationUnit(clang::ASTContext &Unit, clang::tidy::ClangTidyContext &Context);

} // namespace lifelint
