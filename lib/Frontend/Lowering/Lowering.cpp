#include "Frontend/Lowering/Lowering.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifelint {

using namespace clang;

Node Lowering::make(Syntax Kind, SourceRange Range, SourceLocation At) {
  const Span First = spanOf(Range.getBegin());
  const Span Last = Range.getEnd() == Range.getBegin() || Range.getEnd().isInvalid() ? First : spanOf(Range.getEnd());
  return {.Kind = Kind,
          .Flags = static_cast<uint8_t>(First.InsideMacro || Last.InsideMacro ? Node::InsideMacro : 0),
          .Begin = std::min(First.Begin, Last.Begin),
          .End = std::max(First.End, Last.End),
          .At = At.isValid() ? spanOf(At).At : First.At};
}

Node Lowering::make(Syntax Kind, const Expr &Value) {
  Node Result = make(Kind, Value.getSourceRange(), Value.getExprLoc());
  Result.Type = typeOf(Value);
  return Result;
}

void Lowering::add(const Node &Parent, Children AddChildren) {
  const size_t Index = Nodes.size();
  Nodes.push_back(Parent);
  if (!AddChildren)
    return;
  if (Depth == MaxDepth)
    return lose();
  const llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  AddChildren();
  Nodes[Index].Size = Nodes.size() - Index;
}

void Lowering::unseen(SourceRange Range) {
  WordSet Words;
  addWordsOf(Range, Words);
  Node Whole = make(Syntax::Unseen, Range), Word = Whole;
  Whole.Size += Words.size();
  Nodes.push_back(Whole);
  Word.Kind = Syntax::Name;
  for (const Symbol Each : Words) {
    Word.Name = Each;
    Nodes.push_back(Word);
  }
}

void Lowering::wholeOrUnseen(SourceRange Range, Children AddChildren) {
  const llvm::SaveAndRestore Own(IsLost, false);
  const size_t Start = Nodes.size();
  AddChildren();
  if (!IsLost)
    return;
  Nodes.resize(Start);
  unseen(Range);
}

void Lowering::beginTree() {
  Slots.clear();
  PlainCases.clear();
  IsBodyLost = false;
}

void Lowering::lowerFunction(const FunctionDecl &Definition, Function &Result) {
  beginTree();
  Result.Root = Nodes.size();
  add({.Kind = Syntax::Lambda, .Begin = Result.Begin, .End = Result.End, .At = Result.At}, [&] {
    for (const ParmVarDecl *Parameter : Definition.parameters())
      add(declaration(*Parameter));
    const Stmt *Code = Definition.isDefaulted() ? nullptr : Definition.getBody();
    if (const auto *Coroutine = dyn_cast_or_null<CoroutineBodyStmt>(Code))
      Code = Coroutine->getBody();
    const size_t Start = Nodes.size();
    const auto AddInitializers = [&] {
      if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
        memberInitializers(*Constructor);
    };
    if (const auto *Plain = dyn_cast_or_null<CompoundStmt>(Code))
      block(*Plain, AddInitializers);
    else if (Code)
      add(make(Syntax::Block, Code->getSourceRange()), [&] { AddInitializers(), statement(*Code); });
    else
      add(make(Syntax::Block, Definition.getEndLoc()));
    if (IsBodyLost && Code) {
      const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition);
      const SourceLocation First = Constructor ? Definition.getLocation() : Code->getBeginLoc();
      Nodes.resize(Start);
      add(make(Syntax::Block, Code->getSourceRange()), [&] { unseen({First, Code->getEndLoc()}); });
    }
  });
  Result.Slots = std::min<size_t>(Slots.size(), UINT16_MAX);
  Result.IsWhole =
      llvm::none_of(Nodes[Result.Root].subtree(), [](const Node &Each) { return Each.is(Syntax::Unseen); });
}

int Lowering::lowerInitializer(const ValueDecl &Variable) {
  const Expr *Value = writtenInitializer(Variable);
  if (!Value)
    return -1;
  beginTree();
  const size_t Start = Nodes.size();
  wholeOrUnseen(Value->getSourceRange(), [&] {
    initializer(Variable);
    IsLost |= IsBodyLost;
  });
  return Start;
}

const Expr *Lowering::writtenInitializer(const ValueDecl &Variable) {
  if (const auto *Field = dyn_cast<FieldDecl>(&Variable))
    return Field->getInClassInitializer();
  const Expr *Value = cast<VarDecl>(Variable).getInit();
  const auto *Default = Value ? dyn_cast<CXXConstructExpr>(&asWritten(*Value)) : nullptr;
  const bool IsImplied = Default && !isa<CXXTemporaryObjectExpr>(Default) && !Default->isListInitialization() &&
                         Default->getParenOrBraceRange().isInvalid();
  return IsImplied ? nullptr : Value;
}

void Lowering::initializer(const ValueDecl &Variable) {
  const Expr *Value = writtenInitializer(Variable);
  if (!Value)
    return;
  const auto *Plain = dyn_cast<VarDecl>(&Variable);
  if (!Plain || !Plain->isDirectInit())
    return expression(Value);
  Node List = make(Syntax::Construct, *Value);
  if (const auto *Call = dyn_cast<CXXConstructExpr>(&asWritten(*Value)); Call && Call->getParenOrBraceRange().isValid())
    List.Begin = List.At = spanOf(Call->getParenOrBraceRange().getBegin()).Begin; // Clang's range takes in the name.
  add(List, [&] { expressions(writtenArguments(Value)); });
}

uint16_t Lowering::newSlot(const ValueDecl &Variable, Symbol Name) {
  IsBodyLost |= Slots.size() >= UINT16_MAX;
  return Slots.try_emplace(&Variable, Slots.size(), Name).first->second.first;
}

/// Completes a node that refers to a variable which has a slot.
Node Lowering::local(const ValueDecl &Variable, Node Use) {
  std::tie(Use.Slot, Use.Name) = Slots.lookup(&Variable);
  return Use;
}

Node Lowering::declaration(const ValueDecl &Variable) {
  const Node Written = describe(Variable);
  Node Result = make(Syntax::Declare, Variable.getSourceRange(), Variable.getLocation());
  Result.Flags |= Written.Flags;
  Result.Name = Written.Name;
  Result.Type = Written.Type;
  Result.Slot = newSlot(Variable, Written.Name);
  return Result;
}

void Lowering::memberInitializer(const Reference &Target, bool IsBase, SourceRange Range, Expressions Arguments) {
  Node Whole = make(IsBase ? Syntax::Call : Syntax::Assign, Range, Target.At);
  Whole.Flags |= Node::Initializer;
  if (IsBase) {
    Whole.Flags |= Target.Spelling.Flags;
    Whole.Name = Target.Spelling.Name;
    Whole.Scope = Target.Spelling.Scope;
    Whole.Type = Target.Spelling.Type;
    return add(Whole, [&] { expressions(Arguments); });
  }
  Whole.Name = Symbol("=");
  add(Whole, [&] {
    Node Member = make(Syntax::Name, Target.At);
    Member.Name = Target.Spelling.Name;
    add(Member);
    if (Arguments.size() == 1)
      expression(Arguments.front());
    else
      add(make(Syntax::Construct, Range), [&] { expressions(Arguments); });
  });
}

} // namespace lifelint
