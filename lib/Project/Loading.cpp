#include "Project/Loading.h"
#include "Facts/Serialization.h"
#include "Project/BuildRules.h"
#include "Project/ExactLoading.h"
#include "Project/ParseJob.h"
#include "Source/Paths.h"
#include "Source/Tokens.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/Version.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace lifelint {
namespace {

/// Below this much text, starting one more process takes longer than it saves.
constexpr size_t BytesPerWorker = size_t(256) << 10;
constexpr unsigned DefaultSecondsPerFile = 20;

/// Two checkouts of a project share a cache file, and two builds of lifelint never do.
Hash cacheName(const Project &Layout, const LoadOptions &Options) {
  if (Options.CacheFolder.empty())
    return 0;
  const auto Executable =
      MemoryBuffer::getFile(Options.Workers.Program, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  return hashAll(Executable ? hashText((*Executable)->getBuffer()) : 0, clang::getClangFullVersion(),
                 Options.Database.empty(),
                 pathBelow(Layout.Descriptor.empty() ? Layout.Files.front().Path : Layout.Descriptor, Layout.Root));
}

class Loader {
public:
  Loader(const Project &Layout, SourceCache &Sources, const LoadOptions &Options)
      : Layout(Layout), Sources(Sources), Options(Options), Stored(Options.CacheFolder, cacheName(Layout, Options)),
        Results(Layout.Files.size()) {
    Loaded.Facts.resize(Layout.Files.size());
    Loaded.Origins.resize(Layout.Files.size());
  }

  Expected<LoadedFacts> load(Configuration &Config, VersionTuple EngineVersion) {
    readFiles();
    if (!Options.Database.empty())
      if (Error Failure = takeExactFacts())
        return Failure;
    const IncludeGraph Graph(Layout, Texts);
    ParseJob Job{.EngineVersion = EngineVersion.empty() ? "" : EngineVersion.getAsString()};
    Job.Tasks = listTasks(Config, Job.DefineSets);
    const std::vector<Hash> Keys = keysOf(Job, Graph);
    erase_if(Job.Tasks, [&](const ParseJob::Task &Task) { return takeFromCache(Task.File, Keys); });
    if (Error Failure = parse(Job, Graph, Keys))
      return Failure;
    parallelFor(0, Results.size(), [this](size_t File) { unpack(File); });
    Loaded.CacheProblem = toString(Stored.save());
    return std::move(Loaded);
  }

private:
  void readFiles() {
    Sources.preload(to_vector(map_range(Layout.Files, [](const ProjectFile &File) { return StringRef(File.Path); })));
    for (auto [File, Origin] : zip(Layout.Files, Loaded.Origins)) {
      Expected<const SourceFile &> Source = Sources.get(File.Path);
      Texts.push_back(Source ? Source->text() : "");
      Origin.Failure = toString(Source.takeError());
    }
  }

  Error takeExactFacts() {
    Expected<std::vector<ExactFile>> Exact = loadExactly(Layout, Sources, Stored, Options);
    if (!Exact)
      return Exact.takeError();
    for (auto [File, Result, Origin] : zip(*Exact, Results, Loaded.Origins)) {
      if (!Origin.Failure.empty())
        continue;
      Origin = {.IsCached = File.IsCached, .IsExact = File.Facts.has_value(), .WhyNotExact = File.Refusal};
      if (File.Facts)
        Result = FileResult{.Facts = *File.Facts};
    }
    return Error::success();
  }

  std::vector<ParseJob::Task> listTasks(Configuration &Config, std::vector<std::vector<std::string>> &DefineSets) {
    const std::vector<std::vector<std::string>> OfModule = definesOfModules(Layout, Sources);
    std::vector<ParseJob::Task> Tasks;
    for (const auto &[Index, File] : enumerate(Layout.Files)) {
      if (Results[Index] || !Loaded.Origins[Index].Failure.empty())
        continue;
      std::vector<std::string> Defines = File.Module < 0 ? OfModule.back() : OfModule[File.Module];
      append_range(Defines, Config.definesFor(File.Path));
      const unsigned Set = find(DefineSets, Defines) - DefineSets.begin();
      if (Set == DefineSets.size())
        DefineSets.push_back(std::move(Defines));
      Tasks.push_back({static_cast<unsigned>(Index), Set});
    }
    return Tasks;
  }

  /// Empty without a cache.
  std::vector<Hash> keysOf(const ParseJob &Job, const IncludeGraph &Graph) const {
    if (Options.CacheFolder.empty())
      return {};
    std::vector<Hash> Keys = Graph.hashInputs();
    for (const ParseJob::Task &Task : Job.Tasks)
      Keys[Task.File] = hashAll(Keys[Task.File], Job.DefineSets[Task.Defines], Job.EngineVersion);
    return Keys;
  }

  bool takeFromCache(unsigned File, ArrayRef<Hash> Keys) {
    const std::optional<StringRef> Found = Keys.empty() ? std::nullopt : Stored.find(Keys[File]);
    Results[File] = Found ? decode<FileResult>(*Found) : std::nullopt;
    return Loaded.Origins[File].IsCached = Results[File].has_value();
  }

  Error parse(ParseJob &Job, const IncludeGraph &Graph, ArrayRef<Hash> Keys) {
    // Dealing the files out from the largest down gives each worker about the same share.
    stable_sort(Job.Tasks, [&](const auto &Left, const auto &Right) {
      return Texts[Left.File].size() > Texts[Right.File].size();
    });
    std::vector<unsigned> Roots;
    size_t Bytes = 0;
    for (const ParseJob::Task &Task : Job.Tasks) {
      Roots.push_back(Task.File);
      Bytes += Texts[Task.File].size();
    }
    const std::vector<bool> IsNeeded = Graph.reachableFrom(Roots);
    for (const auto &[Index, File] : enumerate(Layout.Files))
      Job.Files.push_back(IsNeeded[Index] ? ParseJob::File{File.Path, Texts[Index], Graph.includesOf(Index)}
                                          : ParseJob::File());

    WorkerOptions Workers = Options.Workers;
    Workers.Count = std::min<size_t>(Workers.Count, 1 + Bytes / BytesPerWorker);
    Workers.SecondsPerTask = Workers.SecondsPerTask ? Workers.SecondsPerTask : DefaultSecondsPerFile;
    if (Error Failure = runInWorkers(encode(Job), Roots.size(), Workers).moveInto(Parsed))
      return Failure;
    for (const auto &[File, Outcome] : zip(Roots, Parsed)) {
      Results[File] = decode<FileResult>(Outcome.Bytes);
      if (!Results[File])
        Loaded.Origins[File].Failure = Layout.Files[File].Path + ": the parser " + Outcome.Failure;
      else if (!Keys.empty() && Results[File]->Failure.empty())
        Stored.add(Keys[File], Outcome.Bytes);
    }
    return Error::success();
  }

  void unpack(size_t File) {
    FileFacts &Facts = Loaded.Facts[File];
    Provenance &Origin = Loaded.Origins[File];
    const StringRef Path = Layout.Files[File].Path;
    if (const std::optional<FileResult> &Result = Results[File]) {
      Origin.Damage = Result->Damage;
      if (std::optional<FileFacts> Decoded = decodeFacts(Result->Facts))
        Facts = std::move(*Decoded);
      else
        Origin.Failure =
            Result->Failure.starts_with(Path) ? Result->Failure.str() : (Path + ": " + Result->Failure).str();
    }
    Facts.Path = Path;
    // What the file mentions, it may also initialize or shut down.
    if (!Origin.Failure.empty()) {
      std::set<StringRef> Words;
      for (const StringRef Token : splitIntoTokens(Texts[File]))
        if (clang::isAsciiIdentifierStart(Token.front()) && Words.insert(Token).second)
          Facts.UnseenWords.emplace_back(Token);
    }
  }

  const Project &Layout;
  SourceCache &Sources;
  const LoadOptions &Options;
  Cache Stored;
  std::vector<StringRef> Texts;
  std::vector<TaskResult> Parsed;
  std::vector<std::optional<FileResult>> Results; ///< They point into Stored and Parsed.
  LoadedFacts Loaded;
};

} // namespace

Expected<LoadedFacts> loadFacts(const Project &Layout, Configuration &Config, VersionTuple EngineVersion,
                                SourceCache &Sources, const LoadOptions &Options) {
  return Loader(Layout, Sources, Options).load(Config, EngineVersion);
}

} // namespace lifelint
