#include "Frontend/Lowering/Lowering.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"

namespace lifelint {

using namespace clang;

const Expr *Lowering::wrappedBy(const Expr &Value) {
  switch (Value.getStmtClass()) {
  case Stmt::ParenExprClass:
  case Stmt::ImplicitCastExprClass:
  case Stmt::ConstantExprClass:
  case Stmt::ExprWithCleanupsClass:
  case Stmt::CXXBindTemporaryExprClass:
  case Stmt::CXXStdInitializerListExprClass:
  case Stmt::PackExpansionExprClass:
    return cast<Expr>(*Value.child_begin());
  case Stmt::MaterializeTemporaryExprClass:
    return cast<MaterializeTemporaryExpr>(Value).getSubExpr();
  case Stmt::OpaqueValueExprClass:
    return cast<OpaqueValueExpr>(Value).getSourceExpr();
  case Stmt::ArrayInitLoopExprClass:
    return cast<ArrayInitLoopExpr>(Value).getCommonExpr();
  case Stmt::DesignatedInitExprClass:
    return cast<DesignatedInitExpr>(Value).getInit();
  case Stmt::InitListExprClass:
    return cast<InitListExpr>(Value).getSyntacticForm();
  case Stmt::CXXConstructExprClass: {
    const auto &Construct = cast<CXXConstructExpr>(Value);
    const bool IsConversion = Construct.getParenOrBraceRange().isInvalid() && !Construct.isListInitialization() &&
                              Construct.getNumArgs() > 0 && !isa<CXXDefaultArgExpr>(Construct.getArg(0));
    return IsConversion ? Construct.getArg(0) : nullptr;
  }
  case Stmt::CXXMemberCallExprClass: {
    const auto &Call = cast<CXXMemberCallExpr>(Value);
    const auto *Callee = dyn_cast<MemberExpr>(Call.getCallee());
    const bool IsConversion = Callee && Callee->getMemberLoc().isInvalid();
    return IsConversion ? Callee->getBase() : nullptr;
  }
  case Stmt::CXXOperatorCallExprClass:
    return cast<CXXOperatorCallExpr>(Value).getOperator() == OO_Arrow ? cast<CallExpr>(Value).getArg(0) : nullptr;
  default:
    return nullptr;
  }
}

static bool isList(const Expr &Value) {
  return isa<InitListExpr, ParenListExpr, CXXParenListInitExpr>(Value) ||
         Value.getStmtClass() == Stmt::CXXConstructExprClass;
}

static ArrayRef<const Expr *> argumentsOf(const CallExpr &Call) { return {Call.getArgs(), Call.getNumArgs()}; }

const Expr &Lowering::asWritten(const Expr &Value) {
  const Expr *Current = &Value;
  while (const Expr *Inner = wrappedBy(*Current))
    Current = Inner;
  return *Current;
}

llvm::SmallVector<const Expr *> Lowering::writtenArguments(const Expr *Initializer) {
  if (!Initializer || isa<ImplicitValueInitExpr>(Initializer))
    return {};
  const Expr &List = asWritten(*Initializer);
  return isList(List) ? elementsOf(List) : llvm::SmallVector<const Expr *>{Initializer};
}

llvm::SmallVector<const Expr *> Lowering::elementsOf(const Expr &List) {
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&List); Construct && Construct->isStdInitListInitialization())
    return writtenArguments(Construct->getArg(0));
  llvm::SmallVector<const Expr *> Elements;
  for (const Stmt *Each : List.children())
    if (Each && !isa<CXXDefaultArgExpr, CXXDefaultInitExpr, ImplicitValueInitExpr>(Each))
      Elements.push_back(cast<Expr>(Each));
  return Elements;
}

void Lowering::expressions(Expressions Values) {
  for (const Expr *Each : Values)
    if (!isa<CXXDefaultArgExpr>(Each))
      expression(Each);
}

void Lowering::expression(const Expr *Value) {
  if (!Value)
    return add({});
  if (Value->containsErrors())
    return lose();
  for (const Expr *Inner = Value; Inner; Inner = wrappedBy(*Value)) {
    Value = Inner;
    if (lowerSpecial(*Value))
      return;
  }
  if (lowerName(*Value) || lowerOperator(*Value) || lowerConstruction(*Value))
    return;
  if (const auto *Call = dyn_cast<CallExpr>(Value))
    return callOf(*Call->getCallee(), *Call, argumentsOf(*Call));
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Value))
    return lambda(*Lambda);
  if (isa<StmtExpr>(Value))
    return lose();
  const bool IsEvaluated = !isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr>(Value);
  operation(Syntax::Other, {}, *Value, IsEvaluated ? elementsOf(*Value) : llvm::SmallVector<const Expr *>());
}

void Lowering::operation(Syntax Kind, Symbol Name, const Expr &Whole, Expressions Operands) {
  Node Result = make(Kind, Whole);
  Result.Name = Name;
  add(Result, [&] { expressions(Operands); });
}

bool Lowering::lowerName(const Expr &Value) {
  if (isa<CXXThisExpr>(Value)) {
    add(make(Syntax::This, Value));
    return true;
  }
  if (const auto *Use = dyn_cast<DeclRefExpr>(&Value); Use && Slots.contains(Use->getDecl())) {
    add(local(*Use->getDecl(), make(Syntax::Local, Value)));
    return true;
  }
  const std::optional<Reference> Named = referenceOf(Value);
  if (!Named)
    return false;
  Node Result = make(Named->Object ? Syntax::Member : Syntax::Name, Value.getSourceRange(), Named->At);
  Result.Flags |= Named->Spelling.Flags & Node::Arrow;
  Result.Name = Named->Spelling.Name;
  Result.Scope = Named->Spelling.Scope;
  Result.Type = typeOf(Value);
  add(Result, [&] {
    if (Named->Object)
      expression(Named->Object);
  });
  return true;
}

bool Lowering::lowerOperator(const Expr &Value) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Value)) {
    operation(Binary->isAssignmentOp() ? Syntax::Assign : Syntax::Binary, Symbol(Binary->getOpcodeStr()), Value,
              {Binary->getLHS(), Binary->getRHS()});
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(&Value)) {
    operation(Syntax::Unary, Symbol(UnaryOperator::getOpcodeStr(Unary->getOpcode())), Value, {Unary->getSubExpr()});
  } else if (const auto *Overloaded = dyn_cast<CXXOperatorCallExpr>(&Value)) {
    overloadedOperator(*Overloaded);
  } else if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(&Value)) {
    operation(Syntax::Binary, Symbol(Rewritten->getOpcodeStr()), Value, {Rewritten->getLHS(), Rewritten->getRHS()});
  } else if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&Value)) {
    operation(Syntax::Conditional, {}, Value, {Choice->getCond(), Choice->getTrueExpr(), Choice->getFalseExpr()});
  } else if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&Value)) {
    subscript(Value, {Subscript->getLHS(), Subscript->getRHS()});
  } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Value)) {
    operation(Syntax::Unary, Symbol("delete"), Value, {Delete->getArgument()});
  } else if (isa<CXXThrowExpr>(Value)) {
    operation(Syntax::Return, {}, Value, elementsOf(Value));
  } else {
    return false;
  }
  return true;
}

void Lowering::subscript(const Expr &Whole, Expressions Operands) {
  Node Result = make(Syntax::Index, Whole);
  Result.At = Result.Begin;
  add(Result, [&] { expressions(Operands); });
}

void Lowering::overloadedOperator(const CXXOperatorCallExpr &Call) {
  const OverloadedOperatorKind Operator = Call.getOperator();
  const Symbol Name(getOperatorSpelling(Operator));
  const Expressions Operands = argumentsOf(Call);
  if (Operator == OO_Call)
    callOf(*Operands.front(), Call, Operands.drop_front());
  else if (Operator == OO_Subscript)
    subscript(Call, Operands);
  else if (Operands.size() == 1 || Operator == OO_PlusPlus || Operator == OO_MinusMinus)
    operation(Syntax::Unary, Name, Call, Operands.front());
  else
    operation(Call.isAssignmentOp() ? Syntax::Assign : Syntax::Binary, Name, Call, Operands);
}

bool Lowering::lowerConstruction(const Expr &Value) {
  if (isList(Value)) {
    operation(Syntax::Construct, {}, Value, elementsOf(Value));
  } else if (const auto *New = dyn_cast<CXXNewExpr>(&Value)) {
    allocation(*New);
  } else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&Value)) {
    Node Result = make(Syntax::Cast, Value.getSourceRange());
    Result.Type = spell(*Cast->getTypeInfoAsWritten());
    add(Result, [&] { expression(Cast->getSubExprAsWritten()); });
  } else {
    return false;
  }
  return true;
}

void Lowering::allocation(const CXXNewExpr &New) {
  Node Result = make(Syntax::Construct, New.getSourceRange());
  Result.Flags |= Node::OnHeap;
  Result.Type = allocatedType(New);
  const auto AddConstruction = [&] {
    add(Result, [&] {
      if (const auto Size = New.getArraySize())
        expression(*Size);
      expressions(writtenArguments(New.getInitializer()));
    });
  };
  if (New.getNumPlacementArgs() == 0)
    return AddConstruction();
  add(make(Syntax::Other, New.getSourceRange()), [&] {
    for (const Expr *Placement : New.placement_arguments())
      expressions(Placement);
    AddConstruction();
  });
}

void Lowering::callOf(const Expr &Callee, const Expr &Whole, Expressions Arguments) {
  const Expr &Written = asWritten(Callee);
  const auto *Use = dyn_cast<DeclRefExpr>(&Written);
  if (!Use || !Slots.contains(Use->getDecl()))
    if (const std::optional<Reference> Named = referenceOf(Written))
      return call(*Named, Whole, Arguments);
  Node Result = make(Syntax::Invoke, Whole);
  Result.At = Result.Begin;
  add(Result, [&] { expression(&Callee), expressions(Arguments); });
}

void Lowering::call(const Reference &Callee, const Expr &Whole, Expressions Arguments) {
  Node Result = make(Syntax::Call, Whole.getSourceRange(), Callee.At);
  Result.Flags |= Callee.Spelling.Flags | (Callee.Object ? Node::HasReceiver : 0);
  Result.Name = Callee.Spelling.Name;
  Result.Scope = Callee.Spelling.Scope;
  Result.Type = Result.has(Node::HasTemplate) ? Callee.Spelling.Type : typeOf(Whole);
  add(Result, [&] {
    if (Callee.Object)
      expression(Callee.Object);
    expressions(Arguments);
  });
}

void Lowering::lambda(const LambdaExpr &Value) {
  add(make(Syntax::Lambda, Value.getSourceRange()), [&] {
    if (Value.getCaptureDefault() != LCD_None) {
      Node Default = make(Syntax::Capture, Value.getCaptureDefaultLoc());
      Default.Name = Symbol(Value.getCaptureDefault() == LCD_ByRef ? "&" : "=");
      Default.Flags |= Value.getCaptureDefault() == LCD_ByRef ? Node::ByReference : 0;
      add(Default);
    }
    for (const LambdaCapture &Each : Value.explicit_captures())
      capture(Each, Value);
    for (const ParmVarDecl *Parameter : Value.getCallOperator()->parameters())
      add(declaration(*Parameter));
    block(*Value.getCompoundStmtBody());
  });
}

void Lowering::capture(const LambdaCapture &Captured, const LambdaExpr &Owner) {
  Node Result = make(Syntax::Capture, Captured.getLocation());
  if (!Captured.capturesVariable()) {
    Result.Name = Symbol(Captured.getCaptureKind() == LCK_StarThis ? "*this" : "this");
    return add(Result);
  }
  const ValueDecl &Variable = *Captured.getCapturedVar();
  Result.Flags |= Captured.getCaptureKind() == LCK_ByRef ? Node::ByReference : 0;
  if (!Owner.isInitCapture(&Captured))
    return Slots.contains(&Variable) ? add(local(Variable, Result)) : lose();
  newSlot(Variable, describe(Variable).Name);
  const Expr *Value = cast<VarDecl>(Variable).getInit();
  Result.End = Value ? std::max(Result.End, spanOf(Value->getEndLoc()).End) : Result.End;
  add(local(Variable, Result), [&] {
    const auto Arguments = writtenArguments(Value);
    expression(Arguments.size() == 1 ? Arguments.front() : Value);
  });
}

} // namespace lifelint
