#include "Report/Formats/Emitters.h"
#include "Report/Place.h"
#include "Report/Printable.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace lifelint {
namespace {

constexpr unsigned TabWidth = 4;

/// Appends Text with its tabs as spaces, and returns the terminal column after it.
unsigned appendExpanded(std::string &Line, StringRef Text, unsigned Column) {
  while (!Text.empty()) {
    StringRef Run = Text.take_front(Text.find('\t'));
    int Width = sys::unicode::columnWidthUTF8(Run);
    Line += Run;
    Column += Width < 0 ? Run.size() : Width;
    Text = Text.drop_front(Run.size());
    if (Text.consume_front("\t")) {
      unsigned Spaces = TabWidth - Column % TabWidth;
      Line.append(Spaces, ' ');
      Column += Spaces;
    }
  }
  return Column;
}

void writeSourceLine(const SourceFile &Source, uint32_t Offset, raw_ostream &Out) {
  Excerpt Code(Source, Offset);
  std::string Line;
  unsigned Caret = appendExpanded(Line, Code.Before, 0);
  appendExpanded(Line, Code.After, Caret);
  std::string Number = formatv("{0,5}", Source.position(Offset).Line);
  Out << Number << " | " << Line << '\n';
  Out.indent(Number.size()) << " | ";
  Out.indent(Caret).changeColor(raw_ostream::GREEN, /*Bold=*/true) << '^';
  Out.resetColor() << '\n';
}

} // namespace

void writeText(const Report &Run, SourceCache &Sources, raw_ostream &Out) {
  auto Write = [&](const Location &Where, StringRef Level, raw_ostream::Colors Colour, StringRef Message) {
    Out.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true) << Place(Where, Sources, Run.WorkingFolder).str() << ": ";
    Out.changeColor(Colour, /*Bold=*/true) << Level << ": ";
    Out.resetColor() << printable(Message) << '\n';
    if (const SourceFile *Source = Sources.find(Where.File))
      writeSourceLine(*Source, Where.Offset, Out);
  };
  for (const Finding &Found : Run.Findings) {
    Write(Found.Where, "warning", raw_ostream::MAGENTA, Found.Message + " [" + Found.Check + "]");
    for (const Note &Step : Found.Notes)
      Write(Step.Where, "note", raw_ostream::CYAN, Step.Message);
  }
}

} // namespace lifelint
