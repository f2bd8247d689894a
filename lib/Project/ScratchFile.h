#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace lifelint {

/// A temporary file for talking to another process. It is removed with this object, or when the user interrupts.
class ScratchFile {
public:
  static llvm::Expected<ScratchFile> create(llvm::StringRef Content = {});
  ScratchFile(ScratchFile &&Other) noexcept : Path(std::exchange(Other.Path, {})) {}
  ~ScratchFile();

  llvm::StringRef path() const { return Path; }
  /// What it holds now; empty if it is gone.
  std::unique_ptr<llvm::MemoryBuffer> read() const;

private:
  explicit ScratchFile(llvm::StringRef Path) : Path(Path) {}

  std::string Path;
};

} // namespace lifelint
