#pragma once

#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace lifelint {

using FileTexts = std::map<std::string, std::string>;

inline llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> inMemory(const FileTexts &Texts) {
  const auto Files = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  std::ignore = Files->setCurrentWorkingDirectory("/");
  for (const auto &[Path, Text] : Texts)
    Files->addFile(Path, 0, llvm::MemoryBuffer::getMemBufferCopy(Text, Path));
  return Files;
}

} // namespace lifelint
