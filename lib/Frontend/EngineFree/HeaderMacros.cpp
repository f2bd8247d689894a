#include "Frontend/EngineFree/HeaderMacros.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/DependencyDirectivesScanner.h"

namespace lifelint {

namespace scanner = clang::dependency_directives_scan;

HeaderMacros::Header &HeaderMacros::headerAt(StringRef Path) {
  auto &Entry = *Headers.try_emplace(Path).first;
  Entry.second.Path = Entry.first();
  return Entry.second;
}

void HeaderMacros::scan(Header &File, StringRef Text) {
  File.IsScanned = true;
  llvm::SmallVector<scanner::Token, 128> Tokens;
  llvm::SmallVector<scanner::Directive, 32> Directives;
  // A failure leaves the directives before it, and the file's own parse reports the damage.
  (void)clang::scanSourceForDependencyDirectives(Text, Tokens, Directives);
  for (const scanner::Directive &Directive : Directives) {
    const ArrayRef<scanner::Token> Parts = Directive.Tokens;
    const StringRef Operand = Parts.size() > 2 ? Text.substr(Parts[2].Offset, Parts[2].Length) : "";
    if (Directive.Kind == scanner::pp_include) {
      if (!Operand.starts_with("\"") && !Operand.starts_with("<"))
        continue;
      if (const auto Found = Resolve(File.Path, Operand.trim("\"<>")))
        File.Included.push_back(&headerAt(*Found));
    } else if (Directive.Kind == scanner::pp_define || Directive.Kind == scanner::pp_undef ||
               (Directive.Kind >= scanner::pp_if && Directive.Kind <= scanner::pp_endif)) {
      File.Directives += Text.slice(Parts.front().Offset, Parts.back().getEnd());
      File.Directives += '\n';
      if (Directive.Kind == scanner::pp_define)
        Definers[Operand].push_back(&File);
    }
  }
}

/// Each header comes after those that it includes, and Root comes last.
std::vector<HeaderMacros::Header *> HeaderMacros::reachableFrom(Header &Root) {
  std::vector<Header *> Order;
  std::vector<std::pair<Header *, size_t>> Stack = {{&Root, 0}};
  Root.ReachedIn = Request;
  while (!Stack.empty()) {
    auto &[File, Position] = Stack.back();
    if (Position == File->Included.size()) {
      Order.push_back(File);
      Stack.pop_back();
    } else if (Header &Next = *File->Included[Position++]; std::exchange(Next.ReachedIn, Request) != Request) {
      if (!Next.IsScanned)
        if (const auto Buffer = Files.getBufferForFile(Next.Path))
          scan(Next, (*Buffer)->getBuffer());
      Stack.emplace_back(&Next, 0);
    }
  }
  return Order;
}

void HeaderMacros::markNeeded(StringRef Text) {
  const auto IsWordCharacter = [](char Character) { return clang::isAsciiIdentifierContinue(Character); };
  for (std::vector<StringRef> Pending = {Text}; !Pending.empty();) {
    const StringRef Next = Pending.back();
    Pending.pop_back();
    for (const char *End = Next.begin(); End != Next.end();) {
      const char *Begin = std::find_if(End, Next.end(), IsWordCharacter);
      End = std::find_if_not(Begin, Next.end(), IsWordCharacter);
      const auto Found = Definers.find(StringRef(Begin, End - Begin));
      if (Found == Definers.end())
        continue;
      for (Header *File : Found->second)
        if (File->ReachedIn == Request && std::exchange(File->NeededIn, Request) != Request)
          Pending.emplace_back(File->Directives);
    }
  }
}

std::vector<StringRef> HeaderMacros::directivesFor(StringRef Path, StringRef Text) {
  ++Request;
  Header &Root = headerAt(Path);
  if (!Root.IsScanned)
    scan(Root, Text);
  const std::vector<Header *> Reached = reachableFrom(Root);
  if (llvm::any_of(llvm::drop_end(Reached), [](const Header *File) { return !File->Directives.empty(); }))
    markNeeded(Text);

  std::vector<StringRef> Needed;
  for (const Header *File : llvm::drop_end(Reached))
    if (File->NeededIn == Request)
      Needed.emplace_back(File->Directives);
  return Needed;
}

} // namespace lifelint
