#include "Frontend/EngineFree/ClangSession.h"
#include "Frontend/Spelling.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace lifelint {
namespace {

/// No fact depends on the target, so it is the same on every host.
const clang::TargetInfo &fixedTarget(clang::DiagnosticsEngine &Diagnostics) {
  static clang::TargetOptions Options{.Triple = "x86_64-unknown-unknown"};
  static const llvm::IntrusiveRefCntPtr<clang::TargetInfo> Target =
      clang::TargetInfo::CreateTargetInfo(Diagnostics, Options);
  return *Target;
}

} // namespace

ClangSession::ClangSession(StringRef MainText, ErrorHandler OnError)
    : OnError(std::move(OnError)), Language(languageOptions()),
      Diagnostics(clang::DiagnosticIDs::create(), DiagnosticOptions, this, /*ShouldOwnClient=*/false),
      Files({}, llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>()), Sources(Diagnostics, Files),
      Search(SearchOptions, Sources, Diagnostics, Language, &fixedTarget(Diagnostics)),
      Preprocessor(Options, Diagnostics, Language, Sources, Search, Modules) {
  Diagnostics.setIgnoreAllWarnings(true);
  Diagnostics.setFatalsAsError(true);
  Options.SourceDateEpoch = 0;
  Options.DisablePragmaDebugCrash = true;
  // Clang looks for a quoted include beside the main file, which thus needs a folder. No include can name this file.
  const clang::FileEntryRef Main = Files.getVirtualFileRef("/source/\n", MainText.size(), 0);
  Sources.overrideFileContents(Main, llvm::MemoryBufferRef(MainText, ""));
  Sources.setMainFileID(Sources.createFileID(Main, {}, clang::SrcMgr::C_User));
  Preprocessor.Initialize(fixedTarget(Diagnostics));
  Preprocessor.markIncluded(Main);
  Preprocessor.SetSuppressIncludeNotFoundError(true);
}

clang::FileID ClangSession::addBuffer(StringRef Text) { return Sources.createFileID(llvm::MemoryBufferRef(Text, "")); }

void ClangSession::HandleDiagnostic(clang::DiagnosticsEngine::Level Level, const clang::Diagnostic &Problem) {
  if (Level >= clang::DiagnosticsEngine::Error)
    OnError(Problem.getID(), Problem.getLocation());
}

} // namespace lifelint
