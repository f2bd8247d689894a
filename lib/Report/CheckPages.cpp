#include "Report/CheckPages.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lifelint {

std::string CheckPage::summary() const {
  SmallVector<StringRef> Words;
  SplitString(Markdown.split('\n').second.ltrim().split("\n\n").first.split("\n#").first, Words);
  return join(Words, " ");
}

ArrayRef<CheckPage> checkPages() {
  static const std::vector<CheckPage> Pages = {
#include "CheckPages.inc"
  };
  return Pages;
}

const CheckPage *findCheckPage(StringRef Check) {
  const CheckPage *Found = find_if(checkPages(), [&](const CheckPage &Page) { return Page.Check == Check; });
  return Found == checkPages().end() ? nullptr : Found;
}

} // namespace lifelint
