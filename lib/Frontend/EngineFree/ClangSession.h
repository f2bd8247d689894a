#pragma once

#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/ModuleLoader.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace lifelint {

/// A preprocessor with what it stands on, built by hand: a driver and a CompilerInstance cost more than parsing a
/// typical file does. It can open no file, so every `#include` is passed over.
class ClangSession : private clang::DiagnosticConsumer {
public:
  using ErrorHandler = std::function<void(unsigned ID, clang::SourceLocation)>;

  /// A null character must follow MainText.
  ClangSession(llvm::StringRef MainText, ErrorHandler OnError);

  /// The buffer is not copied.
  clang::FileID addBuffer(llvm::StringRef Text);

  clang::SourceManager &sources() { return Sources; }
  clang::Preprocessor &preprocessor() { return Preprocessor; }
  clang::LangOptions &language() { return Language; }

private:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level, const clang::Diagnostic &Problem) override;

  ErrorHandler OnError;
  clang::LangOptions Language;
  clang::DiagnosticOptions DiagnosticOptions;
  clang::DiagnosticsEngine Diagnostics;
  clang::FileManager Files;
  clang::SourceManager Sources;
  clang::HeaderSearchOptions SearchOptions;
  clang::HeaderSearch Search;
  clang::PreprocessorOptions Options;
  clang::TrivialModuleLoader Modules;
  clang::Preprocessor Preprocessor;
};

} // namespace lifelint
