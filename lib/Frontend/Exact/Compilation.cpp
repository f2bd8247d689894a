#include "Frontend/Exact/Compilation.h"
#include "Frontend/Exact/Command.h"
#include "Frontend/Exact/ProjectFiles.h"
#include "Frontend/Extraction.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Options/OptionUtils.h"

namespace lifelint {
namespace {

using namespace clang;
using FileSystem = IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

class FirstError final : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level, const Diagnostic &Problem) override {
    if (Level < DiagnosticsEngine::Error || NumErrors++ > 0)
      return;
    if (Problem.getLocation().isValid())
      if (const PresumedLoc Where = Problem.getSourceManager().getPresumedLoc(Problem.getLocation()); Where.isValid())
        (Twine(Where.getFilename()) + ":" + Twine(Where.getLine()) + ": ").toVector(Message);
    Problem.FormatDiagnostic(Message);
  }

  llvm::Error take() const {
    return llvm::createStringError(Message.empty() ? "Clang cannot run its command" : Message.str());
  }

private:
  SmallString<128> Message;
};

class InputList final : public DependencyCollector {
public:
  explicit InputList(bool WithPrecompiled) : WithPrecompiled(WithPrecompiled) {}

  std::vector<std::string> absolute(StringRef Directory) const {
    std::vector<std::string> Paths;
    for (const std::string &Each : getDependencies())
      Paths.push_back(hostPath(Each, Directory));
    return Paths;
  }

private:
  bool needSystemDependencies() override { return true; }
  bool sawDependency(StringRef Path, bool, bool, bool IsPrecompiled, bool IsMissing) override {
    return !IsPrecompiled && !IsMissing && !Path.starts_with("<");
  }
  void attachToASTReader(ASTReader &Reader) override {
    if (WithPrecompiled)
      DependencyCollector::attachToASTReader(Reader);
  }

  bool WithPrecompiled;
};

class ProjectConsumer final : public ASTConsumer {
public:
  explicit ProjectConsumer(std::vector<FileFacts> *Facts) : Facts(Facts) {}

  void Initialize(ASTContext &Context) override { Project.emplace(Context); }
  bool shouldSkipFunctionBody(Decl *Function) override { return Project->pathOf(Project->fileOf(*Function)).empty(); }
  void HandleTranslationUnit(ASTContext &Context) override {
    if (Facts && !Context.getDiagnostics().hasErrorOccurred())
      *Facts = extractFacts(Context);
  }

private:
  std::vector<FileFacts> *Facts;
  std::optional<ProjectFiles> Project;
};

class ParseAction final : public ASTFrontendAction {
public:
  explicit ParseAction(std::vector<FileFacts> *Facts) : Facts(Facts) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &, StringRef) override {
    return std::make_unique<ProjectConsumer>(Facts);
  }

  std::vector<FileFacts> *Facts;
};

class PrecompileAction final : public GeneratePCHAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler, StringRef File) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(GeneratePCHAction::CreateASTConsumer(Compiler, File));
    if (!Consumers.back())
      return nullptr;
    Consumers.push_back(std::make_unique<ProjectConsumer>(nullptr));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }
};

std::shared_ptr<CompilerInvocation> withInput(const CompilerInvocation &Flags, StringRef Path) {
  auto Copy = std::make_shared<CompilerInvocation>(Flags);
  Copy->getFrontendOpts().Inputs = {FrontendInputFile(Path, Language::CXX)};
  return Copy;
}

std::shared_ptr<CompilerInvocation> withText(const CompilerInvocation &Flags, StringRef Path, StringRef Text) {
  auto Copy = withInput(Flags, Path);
  Copy->getPreprocessorOpts().addRemappedFile(Path, llvm::MemoryBuffer::getMemBufferCopy(Text, Path).release());
  return Copy;
}

void usePrecompiled(CompilerInvocation &Invocation, StringRef Path) {
  Invocation.getPreprocessorOpts().ImplicitPCHInclude = Path;
  Invocation.getPreprocessorOpts().Includes.clear();
}

/// Gives the files that were read.
llvm::Expected<std::vector<std::string>> run(std::shared_ptr<CompilerInvocation> Invocation, FrontendAction &&Action,
                                             FileSystem Files, bool ListsPrecompiled = false) {
  FirstError Errors;
  const auto Inputs = std::make_shared<InputList>(ListsPrecompiled);
  CompilerInstance Compiler(std::move(Invocation));
  Compiler.createVirtualFileSystem(std::move(Files), &Errors);
  Compiler.createDiagnostics(&Errors, /*ShouldOwnClient=*/false);
  Compiler.addDependencyCollector(Inputs);
  if (!Compiler.ExecuteAction(Action))
    return Errors.take();
  return Inputs->absolute(Compiler.getFileSystemOpts().WorkingDir);
}

} // namespace

llvm::Expected<std::unique_ptr<CompilerInvocation>> makeInvocation(ArrayRef<std::string> Command, StringRef Directory,
                                                                   FileSystem Files) {
  static int InThisProgram;
  static const std::string Resources = "-resource-dir=" + GetResourcesPath("lifelint", &InThisProgram);
  std::vector<const char *> Words;
  for (const std::string &Word : Command)
    Words.push_back(Word.c_str());
  Words.insert(Words.begin() + 1, Resources.c_str());

  FirstError Errors;
  DiagnosticOptions Options;
  auto Diagnostics = CompilerInstance::createDiagnostics(*Files, Options, &Errors, /*ShouldOwnClient=*/false);
  // A flag that only another compiler knows is no reason to give up.
  auto Result = createInvocation(Words, {.Diags = Diagnostics, .VFS = std::move(Files), .RecoverOnError = true});
  if (!Result)
    return Errors.take();
  Result->getFileSystemOpts().WorkingDir = Directory;
  Result->getFrontendOpts().DisableFree = false;
  Result->getFrontendOpts().SkipFunctionBodies = true;
  Result->getDependencyOutputOpts() = {};
  Result->getHeaderSearchOpts().ModulesValidateSystemHeaders = true;
  Result->getLangOpts().PCHInstantiateTemplates = true;
  Result->getLangOpts().SpellChecking = false;
  Result->getDiagnosticOpts().ShowCarets = false;
  Result->getDiagnosticOpts().IgnoreWarnings = true;
  Result->getDiagnosticOpts().ErrorLimit = 1;
  return Result;
}

llvm::Error precompile(const CompilerInvocation &Flags, StringRef Text, StringRef Output, FileSystem Files) {
  const auto Invocation = withText(Flags, (Output + ".h").str(), Text);
  Invocation->getFrontendOpts().ProgramAction = frontend::GeneratePCH;
  Invocation->getFrontendOpts().OutputFile = Output;
  return run(Invocation, PrecompileAction(), std::move(Files)).takeError();
}

std::optional<std::vector<std::string>> checkPrecompiled(const CompilerInvocation &Flags, StringRef Path,
                                                         FileSystem Files) {
  const std::string Empty = (Path + ".cpp").str();
  const auto Invocation = withText(Flags, Empty, "");
  usePrecompiled(*Invocation, Path);
  auto Inputs = llvm::expectedToOptional(run(Invocation, ParseAction(nullptr), std::move(Files), true));
  if (Inputs)
    llvm::erase_if(*Inputs, [&](StringRef Input) { return Input.starts_with(Path); });
  return Inputs;
}

llvm::Expected<ParsedUnit> compile(const CompilerInvocation &Flags, StringRef Source, StringRef Precompiled,
                                   FileSystem Files) {
  const auto Invocation = withInput(Flags, Source);
  if (!Precompiled.empty()) {
    usePrecompiled(*Invocation, Precompiled);
    Invocation->getPreprocessorOpts().DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  }
  ParsedUnit Unit;
  if (llvm::Error Failure = run(Invocation, ParseAction(&Unit.Files), std::move(Files)).moveInto(Unit.Inputs))
    return Failure;
  return Unit;
}

} // namespace lifelint
