#include "Facts/Symbol.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Allocator.h"
#include <mutex>

namespace lifelint {

Symbol::Symbol(llvm::StringRef Text) {
  if (Text.empty())
    return;
  // Never destroyed: an editor's worker threads may still hold symbols while the process exits.
  static auto &Table = *new llvm::StringSet<llvm::BumpPtrAllocator>;
  static std::mutex Lock;
  const std::scoped_lock Guard(Lock);
  Entry = &*Table.insert(Text).first;
}

} // namespace lifelint
