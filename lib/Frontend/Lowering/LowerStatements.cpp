#include "Frontend/Lowering/Lowering.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifelint {

using namespace clang;

/// Statements stop nesting this early, so that their expressions still fit.
static constexpr unsigned MaxStatementDepth = Lowering::MaxDepth - 100;

SourceRange Lowering::rangeOf(const Stmt &Code) {
  const auto *Label = dyn_cast<SwitchCase>(&Code);
  return Label ? SourceRange(Label->getKeywordLoc(), Label->getColonLoc()) : Code.getSourceRange();
}

void Lowering::statement(const Stmt &Code) {
  wholeOrUnseen(rangeOf(Code), [&] {
    if (Depth >= MaxStatementDepth)
      lose();
    else if (!lowerSpecialStatement(Code))
      dispatch(Code);
  });
}

void Lowering::sequence(ArrayRef<const Stmt *> Statements, const CompoundStmt &) {
  for (const Stmt *Each : Statements)
    statement(*Each);
}

void Lowering::block(const CompoundStmt &Code, Children AddOpening) {
  add(make(Syntax::Block, Code.getSourceRange()), [&] {
    if (AddOpening)
      AddOpening();
    sequence({Code.body_begin(), Code.size()}, Code);
  });
}

/// Adds exactly one node.
void Lowering::branch(const Stmt *Code) {
  if (!Code || isa<NullStmt>(Code))
    add({});
  else if (isa<DeclStmt, AttributedStmt>(Code))
    add(make(Syntax::Block, Code->getSourceRange()), [&] { statement(*Code); });
  else
    statement(*Code);
}

void Lowering::dispatch(const Stmt &Code) {
  const auto Add = [&](Syntax Kind, const Expr *Operand = nullptr) {
    add(make(Kind, Code.getSourceRange()), [&] {
      if (Operand)
        expression(Operand);
    });
  };
  if (const auto *Value = dyn_cast<Expr>(&Code))
    return expression(Value);
  switch (Code.getStmtClass()) {
  case Stmt::NullStmtClass:
    return;
  case Stmt::CompoundStmtClass:
    return block(cast<CompoundStmt>(Code));
  case Stmt::AttributedStmtClass:
    return statement(*cast<AttributedStmt>(Code).getSubStmt());
  case Stmt::DeclStmtClass:
    for (const Decl *Each : cast<DeclStmt>(Code).decls())
      if (Each->isInvalidDecl())
        lose();
      else if (const auto *Variable = dyn_cast<VarDecl>(Each))
        declare(*Variable);
    return;
  case Stmt::BreakStmtClass:
    return Add(Syntax::Break);
  case Stmt::ContinueStmtClass:
    return Add(Syntax::Continue);
  case Stmt::ReturnStmtClass:
    return Add(Syntax::Return, cast<ReturnStmt>(Code).getRetValue());
  case Stmt::CoreturnStmtClass:
    return Add(Syntax::Return, cast<CoreturnStmt>(Code).getOperand());
  case Stmt::CoroutineBodyStmtClass:
    return statement(*cast<CoroutineBodyStmt>(Code).getBody());
  case Stmt::CaseStmtClass:
  case Stmt::DefaultStmtClass:
    HasStrayCase |= !PlainCases.contains(&Code);
    return add(make(Syntax::Case, rangeOf(Code)), [&] {
      if (const auto *Case = dyn_cast<CaseStmt>(&Code))
        expression(Case->getLHS());
    });
  case Stmt::GotoStmtClass:
  case Stmt::IndirectGotoStmtClass:
  case Stmt::LabelStmtClass: // A tree cannot show where control goes.
    return loseBody();
  default:
    if (!controlStatement(Code))
      lose();
  }
}

bool Lowering::controlStatement(const Stmt &Code) {
  const auto Loop = [&](const Expr *Condition, const Stmt *Body, const Expr *Step) {
    Node Whole = make(Syntax::Loop, Code.getSourceRange());
    Whole.Flags |= isa<DoStmt>(Code) ? Node::BodyFirst : 0;
    add(Whole, [&] { expression(Condition), branch(Body), expression(Step); });
  };
  if (const auto *If = dyn_cast<IfStmt>(&Code))
    hoisted(Code, If->getInit(), If->getConditionVariable(), [&] {
      add(make(Syntax::If, Code.getSourceRange()),
          [&] { expression(If->getCond()), branch(If->getThen()), branch(If->getElse()); });
    });
  else if (const auto *For = dyn_cast<ForStmt>(&Code))
    hoisted(Code, For->getInit(), For->getConditionVariable(),
            [&] { Loop(For->getCond(), For->getBody(), For->getInc()); });
  else if (const auto *While = dyn_cast<WhileStmt>(&Code))
    hoisted(Code, nullptr, While->getConditionVariable(), [&] { Loop(While->getCond(), While->getBody(), nullptr); });
  else if (const auto *Do = dyn_cast<DoStmt>(&Code))
    Loop(Do->getCond(), Do->getBody(), nullptr);
  else if (const auto *Range = dyn_cast<CXXForRangeStmt>(&Code))
    hoisted(Code, Range->getInit(), nullptr, [&] { forEach(*Range); });
  else if (const auto *Switch = dyn_cast<SwitchStmt>(&Code))
    hoisted(Code, Switch->getInit(), Switch->getConditionVariable(), [&] { switchStatement(*Switch); });
  else if (const auto *Try = dyn_cast<CXXTryStmt>(&Code))
    tryStatement(*Try);
  else
    return false;
  return true;
}

void Lowering::hoisted(const Stmt &Code, const Stmt *First, const VarDecl *Condition, Children AddCode) {
  if (!First && !Condition)
    return AddCode();
  add(make(Syntax::Block, Code.getSourceRange()), [&] {
    if (First)
      statement(*First);
    if (Condition)
      declare(*Condition);
    AddCode();
  });
}

void Lowering::declare(const VarDecl &Variable) {
  add(declaration(Variable), [&] { initializer(Variable); });
  if (const auto *Whole = dyn_cast<DecompositionDecl>(&Variable))
    bindings(*Whole);
}

void Lowering::bindings(const DecompositionDecl &Whole) {
  for (const auto [Index, Binding] : llvm::enumerate(Whole.bindings())) {
    Node Part = make(Syntax::Member, Binding->getLocation());
    Part.Name = Symbol(Index == 0 ? "Key" : Index == 1 ? "Value" : "#" + std::to_string(Index));
    const Node Object = local(Whole, make(Syntax::Local, Binding->getLocation()));
    add(declaration(*Binding), [&] { add(Part, [&] { add(Object); }); });
  }
}

void Lowering::forEach(const CXXForRangeStmt &Loop) {
  const VarDecl &Element = *Loop.getLoopVariable();
  if (Element.isInvalidDecl() || !Loop.getBody())
    return lose();
  add(make(Syntax::ForEach, Loop.getSourceRange()), [&] {
    Node Declared = declaration(Element);
    Declared.End = std::max(Declared.At, spanOf(Element.getLocation()).End); // Clang's range takes in the `:`.
    add(Declared);
    expression(Loop.getRangeInit());
    const auto *Whole = dyn_cast<DecompositionDecl>(&Element);
    if (!Whole)
      return branch(Loop.getBody());
    if (const auto *Plain = dyn_cast<CompoundStmt>(Loop.getBody()))
      return block(*Plain, [&] { bindings(*Whole); });
    add(make(Syntax::Block, Loop.getBody()->getSourceRange()), [&] { bindings(*Whole), statement(*Loop.getBody()); });
  });
}

void Lowering::switchStatement(const SwitchStmt &Switch) {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Switch.getBody());
  if (!Body)
    return lose();
  llvm::SmallVector<const Stmt *> Flat;
  for (const Stmt *Each : Body->body()) {
    for (; isa<SwitchCase>(Each); Each = cast<SwitchCase>(Each)->getSubStmt()) {
      PlainCases.insert(Each);
      Flat.push_back(Each);
    }
    Flat.push_back(Each);
  }
  const llvm::SaveAndRestore Own(HasStrayCase, false);
  add(make(Syntax::Switch, Switch.getSourceRange()), [&] { expression(Switch.getCond()), sequence(Flat, *Body); });
  IsLost |= HasStrayCase;
}

/// Each handler may or may not run after the block.
void Lowering::tryStatement(const CXXTryStmt &Try) {
  add(make(Syntax::Block, Try.getSourceRange()), [&] {
    block(*Try.getTryBlock());
    for (unsigned Index = 0; Index < Try.getNumHandlers(); ++Index) {
      const CXXCatchStmt &Handler = *Try.getHandler(Index);
      add(make(Syntax::If, Handler.getSourceRange()), [&] {
        add(make(Syntax::Other, Handler.getCatchLoc()));
        block(*cast<CompoundStmt>(Handler.getHandlerBlock()), [&] {
          if (Handler.getExceptionDecl())
            add(declaration(*Handler.getExceptionDecl()));
        });
        add({});
      });
    }
  });
}

} // namespace lifelint
