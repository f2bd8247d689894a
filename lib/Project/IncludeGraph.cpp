#include "Project/IncludeGraph.h"
#include "Source/Paths.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace lifelint {
namespace {

/// One too many, as from a comment, does no harm.
std::vector<StringRef> spellingsIn(StringRef Text) {
  std::vector<StringRef> Spellings;
  while (!(Text = Text.split('#').second).empty()) {
    Text = Text.ltrim(" \t");
    if (!Text.consume_front("include"))
      continue;
    const StringRef Line = Text.take_until([](char Next) { return Next == '\n' || Next == '\r'; });
    const StringRef Opened = Line.substr(Line.find_first_of("\"<")).substr(1);
    if (const size_t Close = Opened.find_first_of("\">"); Close != StringRef::npos)
      Spellings.push_back(Opened.take_front(Close));
    Text = Text.drop_front(Line.size());
  }
  return Spellings;
}

std::string normalize(StringRef Path) {
  SmallString<256> Lower(Path.lower());
  replace(Lower, '\\', '/');
  sys::path::remove_dots(Lower, /*remove_dot_dot=*/true, sys::path::Style::posix);
  return Lower.str().str();
}

class HeaderIndex {
public:
  explicit HeaderIndex(const Project &Layout) : Layout(Layout) {
    for (const auto &[Index, File] : enumerate(Layout.Files))
      ByName[sys::path::filename(Paths.emplace_back(normalize(File.Path)))].push_back(Index);
  }

  std::optional<unsigned> find(unsigned Includer, StringRef Spelling) const {
    const auto Candidates = ByName.find(Spelling.substr(Spelling.find_last_of("/\\") + 1).lower());
    if (Candidates == ByName.end())
      return std::nullopt;
    const std::string Beside = normalize((sys::path::parent_path(Paths[Includer]) + "/" + Spelling).str());
    const std::string Tail = normalize(("/" + Spelling).str());
    // A file beside the includer wins; then its module's; then a public one; then the nearest.
    const auto Rank = [&](unsigned Candidate) {
      const StringRef Path = Paths[Candidate];
      const auto Shared = std::ranges::mismatch(Path, Paths[Includer]).in1 - Path.begin();
      return std::tuple(Path == Beside, Layout.Files[Candidate].Module == Layout.Files[Includer].Module,
                        !Path.substr(Layout.Root.size()).contains("/private/"), Path.take_front(Shared).count('/'),
                        -static_cast<int>(Path.count('/')));
    };
    std::optional<unsigned> Best;
    for (const unsigned Candidate : Candidates->second)
      if ((Paths[Candidate] == Beside || Paths[Candidate].ends_with(Tail)) && (!Best || Rank(Candidate) > Rank(*Best)))
        Best = Candidate;
    return Best;
  }

private:
  const Project &Layout;
  std::vector<std::string> Paths; ///< Normalized.
  StringMap<SmallVector<unsigned, 1>> ByName;
};

/// What a header means to the files that include it: an edit to its declarations leaves this as it is.
Hash hashDirectives(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  SmallVector<clang::dependency_directives_scan::Token> Tokens;
  SmallVector<clang::dependency_directives_scan::Directive> Directives;
  if (clang::scanSourceForDependencyDirectives(Text, Tokens, Directives))
    return hashText(Text);
  std::string Written;
  for (const auto &Directive : Directives)
    if (!Directive.Tokens.empty())
      Written.append(Text.slice(Directive.Tokens.front().Offset, Directive.Tokens.back().getEnd())).push_back('\n');
  return hashText(Written);
}

struct Vertex {
  std::vector<Vertex *> Successors;
  Hash Own = 0;
  Hash WithSuccessors = 0;
};

struct VertexTraits {
  using NodeRef = Vertex *;
  using ChildIteratorType = std::vector<Vertex *>::iterator;
  static NodeRef getEntryNode(Vertex *Entry) { return Entry; }
  // NOLINTBEGIN(readability-identifier-naming): LLVM's names.
  static ChildIteratorType child_begin(NodeRef Node) { return Node->Successors.begin(); }
  static ChildIteratorType child_end(NodeRef Node) { return Node->Successors.end(); }
  // NOLINTEND(readability-identifier-naming)
};

/// Headers that include each other share one hash. Components come leaves first, so each edge is visited once.
void hashWithSuccessors(std::vector<Vertex> &Vertices) {
  Vertex Entry;
  append_range(Entry.Successors, make_pointer_range(Vertices));
  for (auto Component = scc_iterator<Vertex *, VertexTraits>::begin(&Entry); !Component.isAtEnd(); ++Component) {
    std::vector<Hash> Parts;
    for (const Vertex *Member : *Component) {
      Parts.push_back(Member->Own);
      for (const Vertex *Successor : Member->Successors)
        Parts.push_back(Successor->WithSuccessors);
    }
    sort(Parts);
    const Hash Whole = hashAll(Parts);
    for (Vertex *Member : *Component)
      Member->WithSuccessors = Whole;
  }
}

} // namespace

IncludeGraph::IncludeGraph(const Project &Layout, ArrayRef<StringRef> Texts)
    : Layout(Layout), Texts(Texts), Includes(Texts.size()) {
  const HeaderIndex Headers(Layout);
  parallelFor(0, Texts.size(), [&](size_t File) {
    for (const StringRef Spelling : spellingsIn(Texts[File]))
      if (const std::optional<unsigned> Target = Headers.find(File, Spelling))
        Includes[File].push_back({Spelling, *Target});
  });
}

std::vector<bool> IncludeGraph::reachableFrom(std::vector<unsigned> Roots) const {
  std::vector<bool> Reached(Texts.size());
  while (!Roots.empty()) {
    const unsigned File = Roots.back();
    Roots.pop_back();
    if (Reached[File])
      continue;
    Reached[File] = true;
    for (const Include &Each : Includes[File])
      Roots.push_back(Each.Target);
  }
  return Reached;
}

std::vector<Hash> IncludeGraph::hashInputs() const {
  std::vector<Hash> Names;
  Names.reserve(Layout.Files.size());
  for (const ProjectFile &File : Layout.Files)
    Names.push_back(hashText(pathBelow(File.Path, Layout.Root)));
  std::vector<Vertex> Vertices(Texts.size());
  std::vector<bool> IsIncluded(Texts.size());
  for (auto [From, Edges] : zip(Vertices, Includes))
    for (const Include &Each : Edges) {
      From.Successors.push_back(&Vertices[Each.Target]);
      IsIncluded[Each.Target] = true;
    }

  std::vector<Hash> Result(Texts.size());
  parallelFor(0, Texts.size(), [&](size_t File) {
    Encoder Own;
    Own(Names[File], IsIncluded[File] ? hashDirectives(Texts[File]) : 0);
    for (const Include &Each : Includes[File])
      Own(Each.Spelling, Names[Each.Target]);
    Vertices[File].Own = hashText(Own.Bytes);
    Result[File] = hashText(Texts[File]);
  });
  hashWithSuccessors(Vertices);
  for (auto [Inputs, Node] : zip(Result, Vertices))
    Inputs = hashAll(Inputs, Node.WithSuccessors);
  return Result;
}

} // namespace lifelint
