#include "Project/ParseJob.h"
#include "Facts/Serialization.h"
#include "Frontend/EngineFree.h"
#include "Frontend/Exact/ExactParser.h"
#include "Source/Paths.h"
#include "Source/SourceFileSystem.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/ADT/StringMap.h"
#include <unordered_set>

using namespace llvm;

namespace lifelint {
namespace {

void addFiles(vfs::InMemoryFileSystem &Memory, const ParseJob &Job) {
  for (const ParseJob::File &File : Job.Files)
    if (!File.Path.empty() && !File.IsOnDisk) // Clang tells a changed header by its time, so that follows the text.
      Memory.addFileNoOwn(File.Path, /*ModificationTime=*/static_cast<time_t>(hashText(File.Text) >> 34),
                          MemoryBufferRef(File.Text, File.Path));
}

class EngineFreeWorker {
public:
  explicit EngineFreeWorker(ParseJob Given) : Job(std::move(Given)), Parsers(Job.DefineSets.size()) {
    addFiles(*Memory, Job);
    for (const ParseJob::File &File : Job.Files)
      ByPath[File.Path] = &File;
  }

  std::string run(size_t Index) {
    const ParseJob::Task &Task = Job.Tasks[Index];
    Expected<ParsedFile> Parsed = parserFor(Task.Defines).parse(Job.Files[Task.File].Path);
    if (!Parsed)
      return encode(FileResult{.Failure = toString(Parsed.takeError())});
    return encode(FileResult{.Facts = encodeFacts(Parsed->Facts), .Damage = Parsed->Damage});
  }

private:
  std::optional<std::string> resolve(StringRef Includer, StringRef Spelling) const {
    if (const ParseJob::File *File = ByPath.lookup(Includer))
      for (const Include &Each : File->Includes)
        if (Each.Spelling == Spelling)
          return Job.Files[Each.Target].Path.str();
    return std::nullopt;
  }

  EngineFreeParser &parserFor(unsigned Defines) {
    if (!Parsers[Defines]) {
      EngineFreeOptions Options{.Defines = Job.DefineSets[Defines]};
      Options.EngineVersion.tryParse(Job.EngineVersion);
      Parsers[Defines] = std::make_unique<EngineFreeParser>(
          Memory, [this](StringRef Includer, StringRef Spelling) { return resolve(Includer, Spelling); },
          std::move(Options));
    }
    return *Parsers[Defines];
  }

  const ParseJob Job;
  const IntrusiveRefCntPtr<vfs::InMemoryFileSystem> Memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  StringMap<const ParseJob::File *> ByPath;
  std::vector<std::unique_ptr<EngineFreeParser>> Parsers;
};

class ExactWorker {
public:
  ExactWorker(ParseJob Given, std::unique_ptr<clang::tooling::CompilationDatabase> Commands)
      : Job(std::move(Given)), Database(std::move(Commands)), Files(diskWithFiles(Job)),
        Parser(*Database, Files, Job.PrecompiledFolder) {
    for (const ParseJob::File &File : Job.Files)
      RealPaths[File.Path] = File.Path;
  }

  std::string run(size_t Index) {
    Expected<ParsedUnit> Unit = Parser.parse(Job.Files[Job.Tasks[Index].File].Path);
    if (!Unit)
      return encode(UnitResult{.Failure = toString(Unit.takeError())});
    UnitResult Result;
    const auto Send = [&](std::string Piece) {
      const Hash Name = hashText(Piece);
      if (Sent.insert(Name).second)
        Result.Pieces.push_back(std::move(Piece));
      return Name;
    };
    for (const std::string &Path : Unit->Inputs)
      Result.Contents.Inputs.push_back(Send(nameOf(Path)));
    for (const FileFacts &Facts : Unit->Files) {
      Result.Contents.Names.push_back(Send(nameOf(Facts.Path)));
      Result.Contents.Facts.push_back(Send(encodeFacts(Facts)));
    }
    return encode(Result);
  }

private:
  static IntrusiveRefCntPtr<vfs::FileSystem> diskWithFiles(const ParseJob &Job) {
    const auto Memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    addFiles(*Memory, Job);
    const auto Both = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(vfs::createPhysicalFileSystem());
    Both->pushOverlay(Memory);
    return createSourceFileSystem(Both);
  }

  /// An include may spell a file in another letter case, or reach it through a link.
  std::string nameOf(StringRef Path) {
    const auto [Known, IsNew] = RealPaths.try_emplace(Path, Path);
    if (SmallString<256> Real; IsNew && !Files->getRealPath(Path, Real))
      Known->second = Real.str();
    return pathBelow(Known->second, Job.Root);
  }

  const ParseJob Job;
  const std::unique_ptr<clang::tooling::CompilationDatabase> Database;
  const IntrusiveRefCntPtr<vfs::FileSystem> Files;
  ExactParser Parser;
  StringMap<std::string> RealPaths;
  std::unordered_set<Hash> Sent;
};

} // namespace

TaskRunner prepareParsing(StringRef Bytes) {
  std::optional<ParseJob> Job = decode<ParseJob>(Bytes);
  if (!Job)
    return nullptr;
  if (Job->Database.empty())
    return std::bind_front(&EngineFreeWorker::run, std::make_shared<EngineFreeWorker>(std::move(*Job)));
  auto Database = expectedToOptional(loadCompilationDatabase(Job->Database));
  if (!Database)
    return nullptr;
  return std::bind_front(&ExactWorker::run, std::make_shared<ExactWorker>(std::move(*Job), std::move(*Database)));
}

} // namespace lifelint
