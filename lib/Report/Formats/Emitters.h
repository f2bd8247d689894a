// One function for each Format. docs/output.md describes what they write.
#pragma once

#include "Report/Report.h"

namespace lifelint {

void writeText(const Report &Run, SourceCache &Sources, llvm::raw_ostream &Out);
void writeMsvc(const Report &Run, SourceCache &Sources, llvm::raw_ostream &Out);
void writeJson(const Report &Run, SourceCache &Sources, llvm::raw_ostream &Out);
void writeSarif(const Report &Run, SourceCache &Sources, llvm::raw_ostream &Out);
void writeGitHub(const Report &Run, SourceCache &Sources, llvm::raw_ostream &Out);
void writeGitLab(const Report &Run, SourceCache &Sources, llvm::raw_ostream &Out);
void writeHtml(const Report &Run, SourceCache &Sources, llvm::raw_ostream &Out);

} // namespace lifelint
