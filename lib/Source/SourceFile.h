#pragma once

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace lifelint {

/// A place as people count it, from 1. A column counts characters; a byte that is not UTF-8 counts as one.
struct Position {
  unsigned Line = 1;
  unsigned Column = 1;
};

/// A text file as it is saved, and as the UTF-8 text that every offset refers to.
///
/// UTF-16 is known by its byte-order mark and converted. Any other file is its own text, so that offsets agree with
/// Clang's: a UTF-8 mark stays, and so do the bytes of a legacy code page (`llvm::json::fixUTF8` makes them printable).
class SourceFile {
public:
  /// Far above any written source, and low enough that a stray dump is refused before it is read.
  static constexpr uint64_t MaxSize = uint64_t(16) << 20;

  /// The error reads "Path: cause".
  static llvm::Expected<SourceFile> read(llvm::vfs::FileSystem &Files, llvm::StringRef Path);
  static llvm::Expected<SourceFile> decode(std::unique_ptr<llvm::MemoryBuffer> Saved);

  /// A null character follows it.
  llvm::StringRef text() const { return (Converted ? Converted : Saved)->getBuffer(); }
  /// For a parser that does not expect a byte-order mark.
  llvm::StringRef textWithoutMark() const;
  /// For a parser that refuses all else: valid UTF-8 with no mark. Lines and columns stay as they are, offsets do not.
  SourceFile asUnicode() const;
  llvm::StringRef saved() const { return Saved->getBuffer(); }

  /// Where an offset in text() lies in saved().
  size_t savedOffset(uint32_t Offset) const;
  /// UTF-8 text in this file's encoding, with no mark.
  std::string encode(llvm::StringRef Text) const;

  Position position(uint32_t Offset) const;
  unsigned lineCount() const { return lineStarts().size(); }
  /// A part of text(), without the line end or the mark. Empty if there is no such line.
  llvm::StringRef line(unsigned Number) const;

private:
  explicit SourceFile(std::unique_ptr<llvm::MemoryBuffer> Saved) : Saved(std::move(Saved)) {}
  const std::vector<uint32_t> &lineStarts() const;

  std::unique_ptr<llvm::MemoryBuffer> Saved;
  std::unique_ptr<llvm::MemoryBuffer> Converted; ///< Only for UTF-16.
  mutable std::vector<uint32_t> LineStarts;
};

/// Reads each file once, so that a whole run sees one version of it. For one thread at a time.
class SourceCache {
public:
  explicit SourceCache(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files = llvm::vfs::getRealFileSystem())
      : Files(std::move(Files)) {}

  /// The file lives as long as the cache.
  llvm::Expected<const SourceFile &> get(llvm::StringRef Path);
  /// Null if it cannot be read.
  const SourceFile *find(llvm::StringRef Path);
  /// Empty if it cannot be read.
  llvm::StringRef text(llvm::StringRef Path);

  /// Reads the files on all cores, so that get() finds them ready.
  void preload(llvm::ArrayRef<llvm::StringRef> Paths);

  llvm::vfs::FileSystem &fileSystem() const { return *Files; }

private:
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files;
  llvm::StringMap<SourceFile> Loaded;
};

} // namespace lifelint
