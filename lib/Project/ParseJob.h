// What passes between the parent and the workers that parse.
#pragma once

#include "Project/IncludeGraph.h"
#include "Project/Workers.h"

namespace lifelint {

/// Without the engine it carries the files' text, so that a worker parses exactly what the parent hashed.
struct ParseJob {
  struct File {
    llvm::StringRef Path; ///< Empty for a file that no task needs.
    llvm::StringRef Text;
    std::vector<Include> Includes;
    bool IsOnDisk = false; ///< In exact mode: read it there, and ignore Text.
  };
  struct Task {
    unsigned File = 0;
    unsigned Defines = 0; ///< In DefineSets.
  };

  std::vector<File> Files;
  std::vector<Task> Tasks;
  std::vector<std::vector<std::string>> DefineSets;
  std::string EngineVersion;

  // Only in exact mode.
  std::string Database;
  std::string Root;
  std::string PrecompiledFolder;
};

/// The result for one file, without the engine.
struct FileResult {
  llvm::StringRef Facts;
  llvm::StringRef Damage;
  llvm::StringRef Failure;
};

/// A source and its headers. Sources share most of these pieces, so each stands as the hash of its bytes. A name is a
/// real path, relative to the project's root if it lies below it.
struct UnitContents {
  std::vector<Hash> Inputs; ///< The name of every file that was read.
  std::vector<Hash> Names;  ///< Of the files that have facts.
  std::vector<Hash> Facts;  ///< Follows Names.
};

/// The result for one source, in exact mode.
struct UnitResult {
  UnitContents Contents;
  std::vector<std::string> Pieces; ///< Those that this worker has not sent before.
  std::string Failure;
};

template <typename Archive> void transfer(Archive &Data, UnitContents &Value) {
  Data(Value.Inputs, Value.Names, Value.Facts);
}
template <typename Archive> void transfer(Archive &Data, UnitResult &Value) {
  Data(Value.Contents, Value.Pieces, Value.Failure);
}
template <typename Archive> void transfer(Archive &Data, ParseJob::File &Value) {
  Data(Value.Path, Value.Text, Value.Includes, Value.IsOnDisk);
}
template <typename Archive> void transfer(Archive &Data, ParseJob::Task &Value) { Data(Value.File, Value.Defines); }
template <typename Archive> void transfer(Archive &Data, ParseJob &Value) {
  Data(Value.Files, Value.Tasks, Value.DefineSets, Value.EngineVersion, Value.Database, Value.Root,
       Value.PrecompiledFolder);
}
template <typename Archive> void transfer(Archive &Data, FileResult &Value) {
  Data(Value.Facts, Value.Damage, Value.Failure);
}

/// For serveAsWorker. Empty if the job is damaged.
TaskRunner prepareParsing(llvm::StringRef Job);

} // namespace lifelint
