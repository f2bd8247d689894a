#include "Frontend/Exact/Command.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

namespace lifelint {
namespace {

using namespace llvm;
namespace options = clang::options;
using Arguments = SmallVector<const char *, 0>;

constexpr auto WindowsStyle = sys::path::Style::windows;

bool hasDrive(StringRef Path) {
  return Path.size() > 2 && isAlpha(Path[0]) && Path[1] == ':' && sys::path::is_separator(Path[2], WindowsStyle);
}

bool takesMicrosoftFlags(const CommandLine &Written) {
  const std::string Name = sys::path::filename(Written.front(), WindowsStyle).lower();
  return Name == "cl" || Name == "cl.exe" || Name.starts_with("clang-cl") || is_contained(Written, "--driver-mode=cl");
}

std::string onThisHost(StringRef Path) {
  if (sys::path::is_style_windows(sys::path::Style::native))
    return Path.str();
  const std::string Plain = sys::path::convert_to_slash(Path, WindowsStyle);
  return hasDrive(Path) ? "/mnt/" + Path.take_front().lower() + Plain.substr(2) : Plain;
}

/// Response files name others by the paths of the system that wrote them.
template <cl::TokenizerCallback Split>
void splitResponseFile(StringRef Text, StringSaver &Saver, SmallVectorImpl<const char *> &Words, bool MarkLineEnds) {
  Split(Text, Saver, Words, MarkLineEnds);
  for (const char *&Word : Words)
    if (Word && Word[0] == '@')
      Word = Saver.save("@" + onThisHost(Word + 1)).begin();
}

/// A response file that cannot be read stays as it is, and the source then fails for want of its flags.
Arguments expand(const CommandLine &Written, StringRef Directory, vfs::FileSystem &Files, StringSaver &Saver) {
  Arguments Expanded;
  for (const std::string &Word : drop_begin(Written)) {
    const StringRef File = StringRef(Word).substr(1).trim('"');
    Expanded.push_back(Word.starts_with('@') ? Saver.save("@" + hostPath(File, Directory)).begin() : Word.c_str());
  }
  const bool IsFromWindows = takesMicrosoftFlags(Written) || StringRef(Written.front()).ends_with_insensitive(".exe");
  cl::ExpansionContext Expander(Saver.getAllocator(), IsFromWindows ? splitResponseFile<cl::TokenizeWindowsCommandLine>
                                                                    : splitResponseFile<cl::TokenizeGNUCommandLine>);
  consumeError(Expander.setVFS(&Files).setCurrentDir(Directory).expandResponseFiles(Expanded));
  return Expanded;
}

bool matchesAny(const opt::Arg &Flag, std::initializer_list<options::ID> Wanted) {
  return any_of(Wanted, [&](options::ID Each) { return Flag.getOption().matches(Each); });
}

bool isIrrelevant(const opt::Arg &Flag) {
  using namespace options;
  return matchesAny(Flag, {OPT_INPUT,
                           OPT_UNKNOWN,
                           OPT__DASH_DASH,
                           OPT_Action_Group,
                           OPT_o,
                           OPT_M_Group,
                           OPT_W_Group,
                           OPT_w,
                           OPT_g_Group,
                           OPT_Link_Group,
                           OPT_x,
                           OPT_driver_mode,
                           OPT__serialize_diags,
                           OPT_cl_ignored_Group,
                           OPT__SLASH_Fo,
                           OPT__SLASH_Fp,
                           OPT__SLASH_Yc,
                           OPT__SLASH_Yu,
                           OPT__SLASH_Tc,
                           OPT__SLASH_Tp,
                           OPT__SLASH_TC,
                           OPT__SLASH_TP,
                           OPT__SLASH_link,
                           OPT__SLASH_wd,
                           OPT__SLASH_showIncludes,
                           OPT__SLASH_sourceDependencies,
                           OPT_fplugin_EQ,
                           OPT_fpass_plugin_EQ});
}

class FlagFilter {
public:
  FlagFilter(const opt::InputArgList &Parsed, StringRef Directory) : Parsed(Parsed), Directory(Directory) {}

  void add(const opt::Arg &Flag) {
    using namespace options;
    if (matchesAny(Flag, {OPT_Xclang}))
      return addInternal(Flag.getValue());
    if (matchesAny(Flag, {OPT_include, OPT_include_pch}))
      return forceInclude(Flag.getValue());
    if (isIrrelevant(Flag))
      return;
    const opt::Arg &Written = Flag.getAlias() ? *Flag.getAlias() : Flag;
    if (matchesAny(Flag, {OPT_I, OPT_isystem, OPT_iquote, OPT_idirafter, OPT__SLASH_imsvc})) {
      Result.insert(Result.end(), {Written.getSpelling().str(), hostPath(Flag.getValue(), Directory)});
      return;
    }
    opt::ArgStringList Words;
    Written.render(Parsed, Words);
    append_range(Result, Words);
  }

  CommandLine Result;

private:
  /// CMake passes its precompiled header as `-Xclang -include-pch -Xclang FILE`.
  void addInternal(StringRef Word) {
    const StringRef Previous = std::exchange(LastInternal, Word);
    if (Previous == "-include" || Previous == "-include-pch")
      forceInclude(Word);
    else if (!is_contained({"-include", "-include-pch", "-load"}, Word) && Previous != "-load")
      Result.insert(Result.end(), {"-Xclang", Word.str()});
  }

  /// A precompiled header is named after its text. `-Xclang` keeps the driver from putting the former back.
  void forceInclude(StringRef Header) {
    if (!Header.consume_back(".gch"))
      Header.consume_back(".pch");
    const std::string Path = onThisHost(Header);
    if (!is_contained(Result, Path))
      Result.insert(Result.end(), {"-Xclang", "-include", "-Xclang", Path});
  }

  const opt::InputArgList &Parsed;
  StringRef Directory;
  StringRef LastInternal;
};

} // namespace

std::string hostPath(StringRef Path, StringRef Directory) {
  SmallString<256> Result(onThisHost(Path));
  sys::path::make_absolute(Directory, Result);
  sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

CommandLine splitCommand(StringRef Command) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  Arguments Words;
  const bool IsFromWindows = Command.contains_insensitive(".exe") || hasDrive(Command.ltrim('"'));
  (IsFromWindows ? cl::TokenizeWindowsCommandLineFull : cl::TokenizeGNUCommandLine)(Command, Saver, Words, false);
  return {Words.begin(), Words.end()};
}

CommandLine readingFlags(const CommandLine &Written, StringRef Directory, vfs::FileSystem &Files) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  const Arguments Expanded = expand(Written, Directory, Files, Saver);
  const bool IsMicrosoft = takesMicrosoftFlags(Written);
  unsigned MissingIndex = 0, MissingCount = 0;
  const opt::InputArgList Parsed = clang::getDriverOptTable().ParseArgs(
      Expanded, MissingIndex, MissingCount, opt::Visibility(IsMicrosoft ? options::CLOption : options::ClangOption));

  FlagFilter Filter(Parsed, Directory);
  // The editor's database names no standard. A later flag overrides this one.
  Filter.Result = IsMicrosoft ? CommandLine{"clang-cl", "--driver-mode=cl", "/TP", "/std:c++20"}
                              : CommandLine{onThisHost(Written.front()), "--driver-mode=g++", "-xc++", "-std=c++20"};
  for (const opt::Arg *Flag : Parsed)
    Filter.add(*Flag);
  Filter.Result.emplace_back("-Wno-everything");
  return std::move(Filter.Result);
}

} // namespace lifelint
