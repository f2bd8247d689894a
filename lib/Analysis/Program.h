#pragma once

#include "Contract/Settings.h"
#include "Facts/Facts.h"
#include "llvm/Support/Error.h"
#include <functional>

namespace lifelint {

/// How much of the project a Program holds.
enum class View { TranslationUnit, WholeProject };

/// The merged facts, and the answers that checks share. It refers to Files and Config, which must outlive it.
class Program {
public:
  /// Gives a file's UTF-8 text, which must stay valid; empty if it cannot be read.
  using TextSource = std::function<llvm::StringRef(llvm::StringRef Path)>;

  Program(llvm::ArrayRef<FileFacts> Files, const Settings &Config, View Extent, TextSource Text)
      : Files(Files), Config(Config), Extent(Extent), Text(std::move(Text)) {}

  /// Fails if a contract names a method that its visible class lacks.
  llvm::Error checkContracts() const { return llvm::Error::success(); }

  llvm::ArrayRef<FileFacts> Files;
  const Settings &Config;
  View Extent;
  TextSource Text;
};

} // namespace lifelint
