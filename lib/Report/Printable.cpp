#include "Report/Printable.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace lifelint {

std::string toUnicode(StringRef Text) { return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text); }

std::string printable(StringRef Text) {
  std::string Result;
  for (char Byte : toUnicode(Text)) {
    if (Byte == '\x7f' || (Byte != '\t' && static_cast<unsigned char>(Byte) < ' '))
      Result += "\xEF\xBF\xBD";
    else
      Result += Byte;
  }
  return Result;
}

} // namespace lifelint
