// What passes between the parent and the workers that parse.
#pragma once

#include "Project/IncludeGraph.h"
#include "Project/Workers.h"

namespace lifelint {

/// It carries the files' text, so that a worker parses exactly what the parent hashed.
struct ParseJob {
  struct File {
    llvm::StringRef Path; ///< Empty for a file that no task needs.
    llvm::StringRef Text;
    std::vector<Include> Includes;
  };
  struct Task {
    unsigned File = 0;
    unsigned Defines = 0; ///< In DefineSets.
  };

  std::vector<File> Files;
  std::vector<Task> Tasks;
  std::vector<std::vector<std::string>> DefineSets;
  std::string EngineVersion;
};

/// One file, parsed without the engine.
struct EngineFreeResult {
  llvm::StringRef Facts;
  llvm::StringRef Damage;
  llvm::StringRef Failure;
};

template <typename Archive> void transfer(Archive &Data, ParseJob::File &Value) {
  Data(Value.Path, Value.Text, Value.Includes);
}
template <typename Archive> void transfer(Archive &Data, ParseJob::Task &Value) { Data(Value.File, Value.Defines); }
template <typename Archive> void transfer(Archive &Data, ParseJob &Value) {
  Data(Value.Files, Value.Tasks, Value.DefineSets, Value.EngineVersion);
}
template <typename Archive> void transfer(Archive &Data, EngineFreeResult &Value) {
  Data(Value.Facts, Value.Damage, Value.Failure);
}

/// For serveAsWorker. Empty if the job is damaged.
TaskRunner prepareParsing(llvm::StringRef Job);

} // namespace lifelint
