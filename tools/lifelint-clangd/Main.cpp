// clangd with the checks linked in. LLVM installs clangd's libraries without their headers, so the two functions that
// are needed are declared here.
#include "Report/CheckPages.h"
#include "Report/Uri.h"
#include "Source/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace clang::clangd {
struct PublishDiagnosticsParams;
int clangdMain(int ArgumentCount, char **Arguments);
} // namespace clang::clangd

namespace lifelint {

// The linker's --wrap sends clangd's calls of toJSON(const PublishDiagnosticsParams &) to the second of these.
json::Value stockToJson(const clang::clangd::PublishDiagnosticsParams &Params) asm("__real_" DIAGNOSTICS_TO_JSON);
json::Value linkedToJson(const clang::clangd::PublishDiagnosticsParams &Params) asm("__wrap_" DIAGNOSTICS_TO_JSON);

static std::string PagesFolder;

/// clangd links each clang-tidy check to a page on LLVM's site, where ours have none. Link to the installed page.
json::Value linkedToJson(const clang::clangd::PublishDiagnosticsParams &Params) {
  json::Value Message = stockToJson(Params);
  for (json::Value &Entry : *Message.getAsObject()->getArray("diagnostics")) {
    json::Object &Diagnostic = *Entry.getAsObject();
    StringRef Check = Diagnostic.getString("code").value_or("");
    if (!Check.consume_front(CheckPrefix))
      continue;
    std::string Page = sys::path::convert_to_slash(joinPath(PagesFolder, Check.str() + ".md"));
    Diagnostic["codeDescription"] = json::Object{{"href", toUri(Page)}};
  }
  return Message;
}

} // namespace lifelint

int main(int ArgumentCount, char **Arguments) {
  std::string Program = sys::fs::getMainExecutable(Arguments[0], &lifelint::PagesFolder);
  lifelint::PagesFolder = lifelint::joinPath(sys::path::parent_path(Program), "../share/lifelint/docs/checks");
  return clang::clangd::clangdMain(ArgumentCount, Arguments);
}
