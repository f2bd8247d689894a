#pragma once

#include "Contract/Settings.h"
#include "Source/SourceFile.h"
#include "llvm/Support/GlobPattern.h"

namespace lifelint {

inline constexpr llvm::StringLiteral SettingsFileName = ".lifelint.yaml";

/// What one `.lifelint.yaml` says. The error reads "Path:line:column: error: cause".
llvm::Expected<Settings> parseSettings(const SourceFile &File, llvm::StringRef Path);

/// The contracts that need no declaration.
std::vector<Contract> builtInContracts();

/// An entry of `Exclude`. As on Windows, neither letter case nor the kind of slash matters.
class ExcludeGlob {
public:
  static llvm::Expected<ExcludeGlob> create(llvm::StringRef Written);

  /// Path is relative to the folder of the `.lifelint.yaml`, with forward slashes.
  bool matches(llvm::StringRef Path) const { return Pattern.match(Path.lower() + "/"); }

private:
  std::unique_ptr<std::string> Text; ///< Pattern refers to it.
  llvm::GlobPattern Pattern;
};

} // namespace lifelint
