// A libFuzzer target for engine-free parsing. docs/parsing.md says how to run it.
#include "Frontend/EngineFree.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  llvm::consumeError(lifelint::parseText({reinterpret_cast<const char *>(Data), Size}).takeError());
  return 0;
}
