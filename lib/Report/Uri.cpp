#include "Report/Uri.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace lifelint {

std::string toUri(StringRef Path) {
  std::string Uri;
  if (sys::path::is_absolute(Path))
    Uri = Path.starts_with("/") ? "file://" : "file:///";
  for (char Byte : Path)
    Uri += isAlnum(Byte) || StringRef("/-._~").contains(Byte) ? std::string(1, Byte) : "%" + toHex(StringRef(&Byte, 1));
  return Uri;
}

} // namespace lifelint
