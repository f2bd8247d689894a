#include "Frontend/Exact/ExactParser.h"
#include "Frontend/Exact/Compilation.h"
#include "Frontend/Exact/Includes.h"
#include "Frontend/Extraction.h"
#include "Source/Paths.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace lifelint {

using clang::tooling::CompileCommand;
using llvm::StringRef;

/// Equal for sources that are built alike. The source is the command's last word.
static uint64_t flagsKey(const CompileCommand &Command) {
  return llvm::xxh3_64bits(llvm::join_items('\n', clang::getClangFullVersion(), Command.Directory,
                                            llvm::join(llvm::drop_end(Command.CommandLine), "\n")));
}

class ExactParser::Implementation {
public:
  Implementation(const clang::tooling::CompilationDatabase &Database,
                 llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files, std::string PrecompiledFolder)
      : Database(Database), Files(std::move(Files)), PrecompiledFolder(std::move(PrecompiledFolder)) {}

  llvm::Expected<ParsedUnit> parse(StringRef Source) {
    const std::vector<CompileCommand> Commands = Database.getCompileCommands(Source);
    if (Commands.empty())
      return llvm::createStringError("the compilation database has no command for it");
    llvm::Expected<const Group &> Shared = groupFor(Commands.front());
    if (!Shared)
      return Shared.takeError();

    llvm::Expected<ParsedUnit> Unit = compile(*Shared->Flags, Source, Shared->Precompiled, Files);
    if (Unit) {
      llvm::append_range(Unit->Inputs, Shared->Inputs);
      llvm::sort(Unit->Inputs);
      Unit->Inputs.erase(llvm::unique(Unit->Inputs), Unit->Inputs.end());
    }
    return Unit;
  }

private:
  /// The sources that have the same flags: in Unreal, a module.
  struct Group {
    std::unique_ptr<clang::CompilerInvocation> Flags;
    std::string Precompiled; ///< Empty if the shared headers do not compile on their own.
    std::vector<std::string> Inputs;
  };

  llvm::Expected<const Group &> groupFor(const CompileCommand &Command) {
    const uint64_t Key = flagsKey(Command);
    Group &Result = Groups[Key];
    if (Result.Flags)
      return Result;
    if (llvm::Error Failure = makeInvocation(Command.CommandLine, Command.Directory, Files).moveInto(Result.Flags))
      return Failure;

    const std::string Path = joinPath(PrecompiledFolder, "llvmcache-" + llvm::utohexstr(Key) + ".pch");
    auto Inputs = checkPrecompiled(*Result.Flags, Path, Files);
    if (!Inputs) {
      const std::string Text = sharedIncludes(sourcesOf(Key), Result.Flags->getHeaderSearchOpts(), *Files);
      if (!llvm::errorToBool(precompile(*Result.Flags, Text, Path, Files)))
        Inputs = checkPrecompiled(*Result.Flags, Path, Files);
    }
    if (Inputs) {
      Result.Precompiled = Path;
      Result.Inputs = std::move(*Inputs);
    }
    return Result;
  }

  const std::vector<std::string> &sourcesOf(uint64_t Key) {
    if (Sources.empty())
      for (const std::string &Path : Database.getAllFiles())
        if (isProjectPath(Path))
          for (const CompileCommand &Command : Database.getCompileCommands(Path))
            Sources[flagsKey(Command)].push_back(Path);
    return Sources[Key];
  }

  const clang::tooling::CompilationDatabase &Database;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files;
  std::string PrecompiledFolder;
  std::map<uint64_t, Group> Groups;
  std::map<uint64_t, std::vector<std::string>> Sources;
};

ExactParser::ExactParser(const clang::tooling::CompilationDatabase &Database,
                         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files, std::string PrecompiledFolder)
    : Self(std::make_unique<Implementation>(Database, std::move(Files), std::move(PrecompiledFolder))) {}

ExactParser::~ExactParser() = default;

llvm::Expected<ParsedUnit> ExactParser::parse(StringRef Source) { return Self->parse(Source); }

} // namespace lifelint
