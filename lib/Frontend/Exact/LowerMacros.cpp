// Reads the expansion of an engine macro as its user wrote it: a call of the macro's name.
#include "Frontend/Exact/SourceLowering.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace lifelint {

using namespace clang;

/// A token that is Code's own, and not an operand's.
static SourceLocation ownToken(const Stmt &Code) {
  if (const auto *Declaration = dyn_cast<DeclStmt>(&Code))
    return (*Declaration->decl_begin())->getLocation();
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&Code))
    return Lambda->getCompoundStmtBody()->getLBracLoc();
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&Code))
    return Choice->getQuestionLoc();
  if (const auto *Call = dyn_cast<CallExpr>(&Code)) // For most overloaded operators, this is the operator.
    return Call->getRParenLoc();
  if (isa<ArraySubscriptExpr, CXXDependentScopeMemberExpr>(Code))
    return Code.getEndLoc();
  return isa<Expr>(Code) ? cast<Expr>(Code).getExprLoc() : Code.getBeginLoc();
}

MacroUse SourceLowering::macroOf(const Stmt &Code) {
  const bool MayBeImplicit = isa<Expr>(Code) && !isa<ParenExpr>(Code);
  const SourceLocation Own = ownToken(MayBeImplicit ? asWritten(cast<Expr>(Code)) : Code);
  return Own.isMacroID() ? Project.foreignUse(Own) : MacroUse();
}

/// How far after a macro's name, in the text that holds the name, the token at Location was written.
std::optional<int> SourceLowering::offsetFrom(SourceLocation Name, SourceLocation Location) const {
  const auto [Text, Start] = Sources.getDecomposedLoc(Name);
  while (Location.isValid() && Sources.getFileID(Location) != Text) {
    if (!Location.isMacroID())
      return std::nullopt;
    const SourceLocation Use = Sources.getImmediateExpansionRange(Location).getBegin();
    const bool IsArgument = Sources.isMacroArgExpansion(Location) && Sources.getFileID(Use) != Text;
    Location = IsArgument ? Sources.getImmediateSpellingLoc(Location) : Use;
  }
  return Location.isValid() ? std::optional<int>(Sources.getFileOffset(Location) - Start) : std::nullopt;
}

/// Where the name of a macro inside another's argument was written, so that its own arguments follow it there.
static SourceLocation outsideArguments(const SourceManager &Sources, SourceLocation Location) {
  while (Sources.isMacroArgExpansion(Location))
    Location = Sources.getImmediateSpellingLoc(Location);
  return Location;
}

SourceLowering::WrittenParts SourceLowering::writtenParts(MacroUse Use, ArrayRef<const Stmt *> Expansion) {
  const SourceLocation Name = outsideArguments(Sources, Use.Name);
  const int Length = offsetFrom(Name, Use.Last).value_or(0);
  WrittenParts Parts;
  llvm::SmallVector<const Stmt *, 32> Pending(llvm::reverse(Expansion));
  while (!Pending.empty()) {
    const Stmt *Code = Pending.pop_back_val();
    const auto *Value = dyn_cast_or_null<Expr>(Code);
    if (Value && Value->containsErrors())
      lose();
    if (Value)
      Code = Value = &asWritten(*Value);
    if (!Code || isa<CXXDefaultArgExpr>(Code) || (Value && Value->isImplicitCXXThis()))
      continue;
    if (macroOf(*Code) == Use) {
      const size_t First = Pending.size();
      if (const auto *Lambda = dyn_cast<LambdaExpr>(Code))
        Pending.push_back(Lambda->getCompoundStmtBody());
      else
        llvm::append_range(Pending, llvm::drop_begin(Code->children(), isa<CXXOperatorCallExpr>(Code)));
      std::reverse(Pending.begin() + First, Pending.end());
      continue;
    }
    const auto Begin = offsetFrom(Name, Code->getBeginLoc()), End = offsetFrom(Name, Code->getEndLoc());
    if (Value && (!Begin || *Begin < 0))
      Parts.Receiver = Code->getBeginLoc().isValid() ? Value : Parts.Receiver;
    else if (Value && End && *End <= Length)
      Parts.Arguments.emplace_back(*Begin, Value);
    else
      Parts.Trailing.push_back(Code);
  }
  return Parts;
}

/// An argument that the macro pastes or drops is in no expression, so it is read from the text.
void SourceLowering::macroArguments(MacroUse Use, const WrittenParts &Parts) {
  const SourceLocation Name = outsideArguments(Sources, Use.Name);
  const auto [File, Offset] = Sources.getDecomposedSpellingLoc(Name);
  llvm::SmallVector<RawToken> Argument;
  const auto AddArgument = [&](uint32_t End) {
    const auto Found = llvm::find_if(
        Parts.Arguments, [&](const auto &Each) { return Argument.front().Offset <= Each.first && Each.first < End; });
    if (Found != Parts.Arguments.end())
      return expression(Found->second);
    Node Text = make(Syntax::Other,
                     {Name.getLocWithOffset(Argument.front().Offset), Name.getLocWithOffset(Argument.back().Offset)});
    const bool IsText = Argument.size() == 4 && Argument.front().Text == "TEXT";
    if (const RawToken &Only = Argument[IsText ? 2 : 0]; IsText || Argument.size() == 1) {
      Text.Kind = Only.isWord() ? Syntax::Name : Syntax::Literal;
      Text.Name = Only.isWord() ? Symbol(Only.Text) : literalName(Only.Text);
    }
    add(Text);
  };
  int Depth = 0;
  lexRaw(Sources.getBufferData(File).substr(Offset), [&](const RawToken &Token) {
    Depth -= Token.Kind == tok::r_paren;
    if (Depth > 1 || (Depth == 1 && Token.Kind != tok::comma)) {
      Argument.push_back(Token);
    } else if (!Argument.empty()) {
      AddArgument(Token.Offset);
      Argument.clear();
    }
    Depth += Token.Kind == tok::l_paren;
    return Depth > 0 || Token.Offset == 0;
  });
}

void SourceLowering::macro(MacroUse Use, ArrayRef<const Stmt *> Expansion) {
  const WrittenParts Parts = writtenParts(Use, Expansion);
  const Stmt *Trailing = Parts.Trailing.empty() ? nullptr : Parts.Trailing.front();
  if (isa_and_nonnull<Expr>(Trailing) && !isa<LambdaExpr>(Trailing) && isa<Expr>(Expansion.front()))
    return expression(cast<Expr>(Trailing)); // `SNew(SBox).Padding(1)` binds to the macro's last operand.

  const auto *Lambda = dyn_cast_or_null<LambdaExpr>(Trailing);
  const bool HasArguments = Use.Name != Use.Last;
  Node Result = make(
      HasArguments || Lambda ? Syntax::Call
      : Parts.Receiver       ? Syntax::Member
                             : Syntax::Name,
      {Parts.Receiver ? Parts.Receiver->getBeginLoc() : Use.Name, Lambda ? Lambda->getEndLoc() : Use.Last}, Use.Name);
  Result.Name = Symbol(Project.spellingAt(Use.Name));
  if (Parts.Receiver) {
    const StringRef Before = Sources.getBufferData(Sources.getFileID(Sources.getSpellingLoc(Use.Name)))
                                 .take_front(Sources.getFileOffset(Sources.getSpellingLoc(Use.Name)));
    Result.Flags |=
        (Result.is(Syntax::Call) ? Node::HasReceiver : 0) | (Before.rtrim().ends_with("->") ? Node::Arrow : 0);
  }
  const auto AddUse = [&] {
    add(Result, [&] {
      if (Parts.Receiver)
        expression(Parts.Receiver);
      if (HasArguments)
        macroArguments(Use, Parts);
      if (Lambda)
        lambda(*Lambda);
    });
  };
  if (!Trailing || Lambda)
    return AddUse();
  add(make(Syntax::Block, {Use.Name, Expansion.back()->getEndLoc()}), [&] {
    AddUse();
    for (const Stmt *Each : Parts.Trailing)
      statement(*Each);
  });
}

} // namespace lifelint
