#include "Report/Formats/Emitters.h"
#include "Report/Place.h"
#include "Report/Printable.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace lifelint {

void writeMsvc(const Report &Run, SourceCache &Sources, raw_ostream &Out) {
  auto Write = [&](const Location &Where, const Twine &Level, StringRef Message) {
    // Absolute, since an IDE does not know the folder that a build step ran in.
    Place At(Where, Sources, Run.Root);
    SmallString<256> File(Where.File);
    sys::path::make_preferred(File);
    Out << printable(File) << '(' << At.Line << ',' << At.Column << "): " << Level << ": " << printable(Message)
        << '\n';
  };
  for (const Finding &Found : Run.Findings) {
    Write(Found.Where, "warning " + Found.Check, Found.Message);
    for (const Note &Step : Found.Notes)
      Write(Step.Where, "note", Step.Message);
  }
}

} // namespace lifelint
