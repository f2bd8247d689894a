#include "Project/BuildRules.h"
#include "Source/Tokens.h"
#include <map>
#include <set>

using namespace llvm;

namespace lifelint {

static StringRef nameOf(StringRef Define) { return Define.split('=').first.trim(); }

ModuleDefines readDefines(StringRef Rules) {
  /// What the statement at hand has shown so far. A block starts from that of its head.
  struct Statement {
    bool InConstructor = false;
    bool IsConditional = false;
    StringRef List;
  };
  std::vector<Statement> Blocks(1);
  Statement Current;
  bool MayHaveReturned = false;
  ModuleDefines Found;
  const std::vector<StringRef> Tokens = splitIntoTokens(Rules);
  for (size_t Index = 1; Index + 1 < Tokens.size(); ++Index) {
    const StringRef Before = Tokens[Index - 1], Token = Tokens[Index], After = Tokens[Index + 1];
    if (Token == "{") {
      Blocks.push_back(Current);
    } else if (Token == "}" || Token == ";") {
      if (Token == "}" && Blocks.size() > 1)
        Blocks.pop_back();
      Current = Blocks.back();
    } else if (Token == "base" && Before == ":") {
      Current.InConstructor = true;
    } else if (is_contained({"if", "else", "switch", "for", "foreach", "while", "catch", "?", "="}, Token)) {
      Current.IsConditional = true;
    } else if (Token == "return") {
      MayHaveReturned |= Current.InConstructor;
    } else if (is_contained({"PublicDefinitions", "PrivateDefinitions", "Definitions"}, Token)) {
      Current.List = Token;
    } else if (!Current.List.empty() && Token.size() > 2 && Token.starts_with("\"")) {
      const StringRef Define = Token.drop_front().drop_back();
      const bool IsWholeArgument = is_contained({"(", "{", ","}, Before) && is_contained({")", "}", ","}, After) &&
                                   Define.find_first_of("{\\") == StringRef::npos &&
                                   (Before != "(" || Tokens[Index - 2] == "Add");
      if (!IsWholeArgument || !Current.InConstructor || Current.IsConditional || MayHaveReturned)
        Found.Conditional.push_back(nameOf(Define).str());
      else
        (Current.List == "PrivateDefinitions" ? Found.Private : Found.Public).push_back(Define.str());
    }
  }
  for (std::vector<std::string> *List : {&Found.Public, &Found.Private})
    erase_if(*List, [&](StringRef Define) { return is_contained(Found.Conditional, nameOf(Define)); });
  return Found;
}

std::vector<std::vector<std::string>> definesOfModules(const Project &Layout, SourceCache &Sources) {
  std::vector<ModuleDefines> Modules;
  for (const std::string &Rules : Layout.Modules) {
    const SourceFile *File = Sources.find(Rules);
    Modules.push_back(File ? readDefines(File->text()) : ModuleDefines());
  }
  Modules.emplace_back();

  std::map<StringRef, std::set<StringRef>> Opinions;
  for (const ModuleDefines &Module : Modules) {
    for (const StringRef Define : Module.Public)
      Opinions[nameOf(Define)].insert(Define);
    for (const StringRef Name : Module.Conditional)
      Opinions[Name].insert("");
  }
  std::vector<std::string> Agreed;
  for (const auto &[Name, Defines] : Opinions)
    if (Defines.size() == 1 && !Defines.contains(""))
      Agreed.push_back(Defines.begin()->str());

  std::vector<std::vector<std::string>> Result;
  for (const ModuleDefines &Module : Modules) {
    std::vector<std::string> &Seen = Result.emplace_back(Agreed);
    for (const std::string &Define : concat<const std::string>(Module.Public, Module.Private))
      if (!is_contained(Seen, Define))
        Seen.push_back(Define);
  }
  return Result;
}

} // namespace lifelint
