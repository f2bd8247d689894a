#include "checks/Layout.h"
#include "llvm/ADT/StringExtras.h"

namespace lifelint {
namespace {

/// Every line one level deeper, except one that asks to stay with a leading `<`, as an access label does.
std::string deeper(llvm::StringRef Lines) {
  llvm::SmallVector<std::string> Each;
  for (llvm::StringRef Line : llvm::split(Lines, '\n'))
    Each.push_back((Line.empty() || Line.consume_front("<") ? "" : "\t") + Line.str());
  return llvm::join(Each, "\n");
}

} // namespace

uint32_t Layout::lineStart(uint32_t Offset) const { return Text.take_front(Offset).rfind('\n') + 1; }

llvm::StringRef Layout::indentAt(uint32_t Offset) const {
  return Text.substr(lineStart(Offset)).take_while([](char Letter) { return Letter == ' ' || Letter == '\t'; });
}

llvm::StringRef Layout::lineEndAt(uint32_t Offset) const {
  const size_t Next = Text.find('\n', Offset);
  return Text.take_front(Next == llvm::StringRef::npos ? Text.rfind('\n') : Next).ends_with("\r") ? "\r\n" : "\n";
}

llvm::StringRef Layout::indentUnit() const {
  // The first line that follows an opening brace at the margin shows one level.
  bool FollowsBrace = false;
  for (const llvm::StringRef Line : llvm::split(Text, '\n')) {
    const llvm::StringRef Indent = Line.drop_back(Line.ltrim(" \t").size());
    if (FollowsBrace && !Indent.empty() && !Line.trim().empty() && !Line.rtrim().ends_with(":"))
      return Indent;
    FollowsBrace |= Indent.empty() && Line.rtrim().ends_with("{");
  }
  return "\t";
}

std::string Layout::format(llvm::StringRef Lines, llvm::StringRef Indent, uint32_t Near) const {
  std::string Result;
  const llvm::StringRef Unit = indentUnit();
  for (llvm::StringRef Line : llvm::split(Lines, '\n')) {
    Result += Line.empty() ? "" : Indent;
    while (Line.consume_front("\t"))
      Result += Unit;
    Result += Line;
    Result += lineEndAt(Near);
  }
  return Result;
}

Edit Layout::insertBefore(uint32_t Offset, llvm::StringRef Lines) const {
  if (startsLine(Offset))
    return replace(lineStart(Offset), lineStart(Offset), format(Lines, indentAt(Offset), Offset));
  std::string Joined;
  for (llvm::StringRef Line : llvm::split(Lines, '\n'))
    if (Line.consume_front("<"); !Line.empty())
      Joined += Line.ltrim('\t').str() + " ";
  return replace(Offset, Offset, Joined);
}

Edit Layout::insertAfter(uint32_t Begin, uint32_t End, llvm::StringRef Lines) const {
  const size_t Next = Text.find('\n', End);
  const bool EndsFile = Next == llvm::StringRef::npos;
  const uint32_t Offset = EndsFile ? Text.size() : Next + 1;
  return replace(Offset, Offset, format((EndsFile ? "\n\n" : "\n") + Lines.str(), indentAt(Begin), End));
}

Edit Layout::insertFirst(const Node &Block, llvm::StringRef Lines) const {
  const size_t Next = Text.find('\n', Block.Begin);
  const llvm::StringRef Rest = Text.slice(Block.Begin + 1, Next).trim();
  const Node *First = Block.child(0);
  if (!Rest.empty() && !Rest.starts_with("//"))
    return insertBefore(Rest.data() - Text.data(), Lines);
  // Above any comment or `#if` that belongs to the first statement.
  return replace(Next + 1, Next + 1,
                 First && startsLine(First->Begin) && !indentAt(First->Begin).empty()
                     ? format(Lines, indentAt(First->Begin), Next)
                     : format(deeper(Lines), indentAt(Block.Begin), Next));
}

Edit Layout::insertLast(uint32_t Offset, llvm::StringRef Lines) const {
  return insertBefore(Offset, startsLine(Offset) ? deeper(Lines) : Lines.str());
}

} // namespace lifelint
