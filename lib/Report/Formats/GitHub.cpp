#include "Report/Formats/Emitters.h"
#include "Report/Place.h"
#include "Report/Printable.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lifelint {

/// A workflow command's message and its properties have different characters to escape.
static std::string escape(StringRef Text, StringRef Special) {
  std::string Result;
  for (char Byte : Text)
    Result += Special.contains(Byte) ? "%" + toHex(StringRef(&Byte, 1)) : std::string(1, Byte);
  return Result;
}

void writeGitHub(const Report &Run, SourceCache &Sources, raw_ostream &Out) {
  for (const Finding &Found : Run.Findings) {
    // The log shows the message alone, so it repeats the place.
    Place At(Found.Where, Sources, Run.Root);
    std::string Message = At.str() + ": " + printable(Found.Message);
    for (const Note &Step : Found.Notes)
      Message += "\n" + Place(Step.Where, Sources, Run.Root).str() + ": note: " + printable(Step.Message);
    Out << "::warning file=" << escape(At.File, "%\r\n:,") << ",line=" << At.Line << ",col=" << At.Column
        << ",title=" << Found.Check << "::" << escape(Message, "%\r\n") << '\n';
  }
}

} // namespace lifelint
