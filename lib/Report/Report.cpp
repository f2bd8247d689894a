#include "Report/Formats/Emitters.h"

namespace lifelint {

void writeReport(Format Kind, const Report &Run, SourceCache &Sources, llvm::raw_ostream &Out) {
  switch (Kind) {
  case Format::Text:
    return writeText(Run, Sources, Out);
  case Format::Msvc:
    return writeMsvc(Run, Sources, Out);
  case Format::Json:
    return writeJson(Run, Sources, Out);
  case Format::Sarif:
    return writeSarif(Run, Sources, Out);
  case Format::GitHub:
    return writeGitHub(Run, Sources, Out);
  case Format::GitLab:
    return writeGitLab(Run, Sources, Out);
  case Format::Html:
    return writeHtml(Run, Sources, Out);
  }
}

} // namespace lifelint
