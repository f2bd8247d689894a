#pragma once

#include "Project/Records.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <deque>
#include <unordered_map>

namespace lifelint {

/// Bytes by the hash of all that they depend on, kept in one file. That file is only ever replaced whole, so runs may
/// overlap or be killed at any point.
class Cache {
public:
  /// Name tells the files in Folder apart. With an empty Folder nothing is read or saved.
  Cache(llvm::StringRef Folder, Hash Name);

  /// Nothing for a missing or damaged entry. The bytes live as long as the cache.
  std::optional<llvm::StringRef> find(Hash Key);
  void add(Hash Key, std::string Bytes);

  /// If anything was added, writes the entries that this run used and the most recent of the others, and removes
  /// files from the folder that have long been unused.
  llvm::Error save();

private:
  struct Entry {
    Record Stored;
    bool IsUsed = false;
  };

  std::error_code write(int Descriptor) const;

  std::string Folder, Path;
  std::unique_ptr<llvm::MemoryBuffer> Saved;
  std::deque<std::string> Added;
  std::vector<Entry> Entries; ///< The saved ones, most recently used first, then the added ones.
  std::unordered_map<Hash, size_t> Index;
};

/// Below the user's cache folder; empty if there is none.
std::string defaultCacheFolder();

} // namespace lifelint
