#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace lifelint {

/// What every check's name begins with. A page's file name leaves it out.
constexpr llvm::StringLiteral CheckPrefix = "lifecycle-";

/// A page of docs/checks, built into the program.
struct CheckPage {
  llvm::StringRef Check; ///< "lifecycle-missing-shutdown"
  llvm::StringRef Markdown;

  /// The paragraph below the title, on one line.
  std::string summary() const;
};

/// Sorted by name.
llvm::ArrayRef<CheckPage> checkPages();
/// Null if there is no such check.
const CheckPage *findCheckPage(llvm::StringRef Check);

} // namespace lifelint
