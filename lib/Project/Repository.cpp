#include "Project/Repository.h"
#include "Project/Project.h"
#include "Project/ScratchFile.h"
#include "Source/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace lifelint {
namespace {

/// The disk without the files that differ.
class MaskedDisk final : public vfs::ProxyFileSystem {
public:
  explicit MaskedDisk(const Differences &Changes) : ProxyFileSystem(vfs::getRealFileSystem()), Changes(Changes) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    return isMasked(Path) ? absent() : ProxyFileSystem::status(Path);
  }
  bool exists(const Twine &Path) override { return !isMasked(Path) && ProxyFileSystem::exists(Path); }
  ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine &Path) override {
    return isMasked(Path) ? absent() : getUnderlyingFS().openFileForReadBinary(Path);
  }
  vfs::directory_iterator dir_begin(const Twine &Folder, std::error_code &Failure) override {
    auto Entries = listFolder(getUnderlyingFS(), Folder.str());
    Failure = Entries.getError();
    if (Failure)
      return {};
    erase_if(*Entries, [&](const vfs::directory_entry &Entry) { return isMasked(Entry.path()); });
    return vfs::directory_iterator(std::make_shared<Listing>(std::move(*Entries)));
  }

private:
  struct Listing final : vfs::detail::DirIterImpl {
    explicit Listing(std::vector<vfs::directory_entry> Given) : Entries(std::move(Given)) { std::ignore = increment(); }
    std::error_code increment() override {
      CurrentEntry = Next < Entries.size() ? Entries[Next++] : vfs::directory_entry();
      return {};
    }
    std::vector<vfs::directory_entry> Entries;
    size_t Next = 0;
  };

  static std::error_code absent() { return std::make_error_code(std::errc::no_such_file_or_directory); }
  bool isMasked(const Twine &Path) const { return Changes.contains(Path.str()); }

  const Differences &Changes;
};

SmallVector<StringRef> splitAtNulls(StringRef Output) {
  SmallVector<StringRef> Fields;
  Output.split(Fields, '\0', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return Fields;
}

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem> viewWith(const Differences &Changes) {
  if (Changes.empty())
    return vfs::getRealFileSystem();
  const auto Memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const auto &[Path, Bytes] : Changes)
    if (Bytes)
      Memory->addFileNoOwn(Path, /*ModificationTime=*/0, MemoryBufferRef(*Bytes, Path));
  const auto View = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(makeIntrusiveRefCnt<MaskedDisk>(Changes));
  View->pushOverlay(Memory);
  return View;
}

std::string findRepositoryRoot(StringRef Folder) {
  while (!Folder.empty() && !sys::fs::exists(joinPath(Folder, ".git")))
    Folder = sys::path::parent_path(Folder);
  return Folder.str();
}

Expected<std::string> Repository::git(ArrayRef<StringRef> Arguments, StringRef Input) const {
  std::vector<ScratchFile> Streams;
  for (const StringRef Content : {Input, StringRef(), StringRef()}) {
    Expected<ScratchFile> Stream = ScratchFile::create(Content);
    if (!Stream)
      return Stream.takeError();
    Streams.push_back(std::move(*Stream));
  }
  std::vector<StringRef> Command = {Program, "-C", Root};
  append_range(Command, Arguments);
  std::string Cause;
  if (sys::ExecuteAndWait(Program, Command, std::nullopt, {Streams[0].path(), Streams[1].path(), Streams[2].path()}, 0,
                          0, &Cause))
    return createStringError("git " + Arguments.front() + ": " + Cause +
                             Streams[2].read()->getBuffer().split('\n').first);
  return Streams[1].read()->getBuffer().str();
}

Expected<Repository> Repository::open(StringRef Path) {
  Repository Found;
  const ErrorOr<std::string> Git = sys::findProgramByName("git");
  if (!Git)
    return createStringError("git is not on the PATH");
  Found.Program = *Git;
  // In a hook, git may name the repository by GIT_DIR, and then takes the current folder for the work tree's root.
  Found.Root = sys::Process::GetEnv("GIT_DIR") ? "."
               : sys::fs::is_directory(Path)   ? Path
                                               : sys::path::parent_path(Path);
  Expected<std::string> Top = Found.git({"rev-parse", "--show-toplevel"});
  if (!Top)
    return createStringError(Path + " is not in a git work tree (" + toString(Top.takeError()) + ")");
  Found.Root = joinPath(StringRef(*Top).rtrim("\r\n"), ".");
  return Found;
}

Expected<std::string> Repository::gitPath(StringRef Name) const {
  Expected<std::string> Path = git({"rev-parse", "--path-format=absolute", "--git-path", Name});
  if (!Path)
    return Path.takeError();
  return joinPath(StringRef(*Path).rtrim("\r\n"), ".");
}

Expected<std::string> Repository::resolve(StringRef Revision) const {
  // As input rather than as an argument, a revision can never be taken for an option.
  Expected<std::string> Answer = git({"cat-file", "--batch-check"}, (Revision + "^{tree}\n").str());
  if (!Answer)
    return Answer.takeError();
  const auto [Tree, Rest] = StringRef(*Answer).split(' ');
  if (!Rest.starts_with("tree ") || !all_of(Tree, isHexDigit) || Revision.contains('\n'))
    return createStringError("unknown revision '" + Revision + "' in " + Root +
                             "; a shallow clone may need to fetch it");
  return Tree.str();
}

Expected<std::string> Repository::head() const {
  if (std::optional<std::string> Tree = expectedToOptional(resolve("HEAD")))
    return *Tree;
  Expected<std::string> Empty = git({"hash-object", "-t", "tree", "--stdin"});
  if (!Empty)
    return Empty.takeError();
  return StringRef(*Empty).trim().str();
}

Expected<bool> Repository::hasStagedChanges() const {
  Expected<std::string> Names = git({"diff", "--cached", "--name-only", "--no-renames", "--no-relative", "-z"});
  if (!Names)
    return Names.takeError();
  return any_of(splitAtNulls(*Names), affectsAnalysis);
}

Expected<Differences> Repository::index() const { return leftSideOf({"diff-files", "-z", "--ignore-submodules"}); }

Expected<Differences> Repository::tree(StringRef Tree) const {
  return leftSideOf({"diff-index", "-z", "--ignore-submodules", Tree, "--"});
}

Expected<Differences> Repository::leftSideOf(ArrayRef<StringRef> DiffCommand) const {
  std::string Untracked, Diff, Wanted, Blobs;
  if (Error Failure = git({"ls-files", "-z", "--others", "--exclude-standard"}).moveInto(Untracked))
    return Failure;
  if (Error Failure = git(DiffCommand).moveInto(Diff))
    return Failure;
  Differences Changes;
  for (const StringRef Name : splitAtNulls(Untracked))
    if (isSource(Name))
      Changes[joinPath(Root, Name)] = std::nullopt;

  // Each change is ":leftmode rightmode leftblob rightblob status", then its path.
  std::vector<std::string> Paths;
  const SmallVector<StringRef> Fields = splitAtNulls(Diff);
  for (size_t Index = 0; Index + 1 < Fields.size(); Index += 2) {
    const SmallVector<StringRef> Change(split(Fields[Index], ' '));
    const std::string Path = joinPath(Root, Fields[Index + 1]);
    if (Change.size() != 5 || !affectsAnalysis(Path))
      continue;
    if (Change[4] == "U")
      return createStringError(Path + " has a merge conflict; resolve it and add the file");
    if (Change[0] == ":000000") {
      Changes[Path] = std::nullopt;
    } else if (Change[0].starts_with(":100")) {
      Paths.push_back(Path);
      Wanted += (Change[2] + "\n").str();
    }
  }
  if (Paths.empty())
    return Changes;

  // Each blob is "name blob size", its bytes, and a line end.
  if (Error Failure = git({"cat-file", "--batch"}, Wanted).moveInto(Blobs))
    return Failure;
  StringRef Rest = Blobs;
  for (const std::string &Path : Paths) {
    const auto [Header, Body] = Rest.split('\n');
    size_t Size = 0;
    if (Header.rsplit(' ').second.getAsInteger(10, Size) || Size >= Body.size())
      return createStringError(Path + ": git does not have its content");
    Changes[Path] = Body.take_front(Size).str();
    Rest = Body.drop_front(Size + 1);
  }
  return Changes;
}

} // namespace lifelint
