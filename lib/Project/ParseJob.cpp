#include "Project/ParseJob.h"
#include "Facts/Serialization.h"
#include "Frontend/EngineFree.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace lifelint {
namespace {

void addFiles(vfs::InMemoryFileSystem &Memory, const ParseJob &Job) {
  for (const ParseJob::File &File : Job.Files)
    if (!File.Path.empty())
      Memory.addFileNoOwn(File.Path, /*ModificationTime=*/0, MemoryBufferRef(File.Text, File.Path));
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
      return encode(EngineFreeResult{.Failure = toString(Parsed.takeError())});
    return encode(EngineFreeResult{.Facts = encodeFacts(Parsed->Facts), .Damage = Parsed->Damage});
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

} // namespace

TaskRunner prepareParsing(StringRef Bytes) {
  std::optional<ParseJob> Job = decode<ParseJob>(Bytes);
  if (!Job)
    return nullptr;
  return std::bind_front(&EngineFreeWorker::run, std::make_shared<EngineFreeWorker>(std::move(*Job)));
}

} // namespace lifelint
