#pragma once

#include "Analysis/Program.h"

namespace lifelint {

/// Writes code into one file in that file's manner: its indentation and its line ends.
class Layout {
public:
  Layout(const Program &Code, const FileFacts &File) : File(File), Text(Code.textOf(File)) {}

  llvm::StringRef text() const { return Text; }
  llvm::StringRef textOf(const Node &Part) const { return Text.slice(Part.Begin, Part.End); }
  llvm::StringRef indentAt(uint32_t Offset) const;
  bool startsLine(uint32_t Offset) const { return lineStart(Offset) + indentAt(Offset).size() == Offset; }

  /// Each of Lines, which `\n` separates, gets the indentation and a line end. A leading tab is one level deeper.
  std::string format(llvm::StringRef Lines, llvm::StringRef Indent, uint32_t Near) const;

  Edit replace(uint32_t Begin, uint32_t End, std::string With) const {
    return {{File.Path, Begin}, End - Begin, std::move(With)};
  }
  /// Puts lines in front of what starts at Offset.
  Edit insertBefore(uint32_t Offset, llvm::StringRef Lines) const;
  /// Puts lines after the line of a definition that spans Begin to End.
  Edit insertAfter(uint32_t Begin, uint32_t End, llvm::StringRef Lines) const;
  /// Puts lines at the start of a block.
  Edit insertFirst(const Node &Block, llvm::StringRef Lines) const;
  /// Puts lines in front of the closing brace at Offset, one level deeper than that brace.
  Edit insertLast(uint32_t Offset, llvm::StringRef Lines) const;

private:
  uint32_t lineStart(uint32_t Offset) const;
  llvm::StringRef lineEndAt(uint32_t Offset) const;
  llvm::StringRef indentUnit() const;

  const FileFacts &File;
  llvm::StringRef Text;
};

} // namespace lifelint
