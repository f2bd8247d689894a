#pragma once

#include "Facts/Facts.h"
#include "Frontend/Span.h"
#include "Frontend/Spelling.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace clang {
class CallExpr;
class CompoundStmt;
class CXXConstructorDecl;
class CXXForRangeStmt;
class CXXNewExpr;
class CXXOperatorCallExpr;
class CXXTryStmt;
class DecompositionDecl;
class Expr;
class FunctionDecl;
class LambdaCapture;
class LambdaExpr;
class Stmt;
class SwitchStmt;
class TypeSourceInfo;
class ValueDecl;
class VarDecl;
} // namespace clang

namespace lifelint {

/// Turns Clang's statements and expressions into nodes, for both parsers. A subclass tells how its AST spells names,
/// types and places.
class Lowering {
public:
  /// The analysis recurses over nodes, so deeper code is Unseen.
  static constexpr unsigned MaxDepth = 1000;

  explicit Lowering(std::vector<Node> &Nodes) : Nodes(Nodes) {}
  virtual ~Lowering() = default;

  /// Sets the Root, Slots and IsWhole of Result, whose place must be known.
  void lowerFunction(const clang::FunctionDecl &Definition, Function &Result);
  /// Gives the index of the initializer of a variable or a field, or -1.
  int lowerInitializer(const clang::ValueDecl &Variable);

protected:
  using Children = llvm::function_ref<void()>;
  using Expressions = ArrayRef<const clang::Expr *>;

  /// A name that is not a local variable.
  struct Reference {
    Node Spelling; ///< Has Name, Scope, Arrow and, with HasTemplate, Type.
    clang::SourceLocation At;
    const clang::Expr *Object = nullptr; ///< Never an implicit `this`.
  };

  virtual Span spanOf(clang::SourceLocation Token) = 0;
  virtual void addWordsOf(clang::SourceRange Range, WordSet &Words) = 0;
  /// Has Name, Type and the flags Static and ByReference.
  virtual Node describe(const clang::ValueDecl &Variable) = 0;
  virtual Symbol spell(const clang::TypeSourceInfo &Type) = 0;
  virtual Symbol allocatedType(const clang::CXXNewExpr &New) = 0;
  virtual std::optional<Reference> referenceOf(const clang::Expr &Value) = 0;
  /// Lowers Value, and says so, if it has a form that only this AST has.
  virtual bool lowerSpecial(const clang::Expr &Value) = 0;
  virtual bool lowerSpecialStatement(const clang::Stmt &) { return false; }
  virtual void memberInitializers(const clang::CXXConstructorDecl &) {}
  virtual Symbol typeOf(const clang::Expr &) { return {}; }
  /// Lowers statements that stand side by side between the braces of Within.
  virtual void sequence(ArrayRef<const clang::Stmt *> Statements, const clang::CompoundStmt &Within);

  // Lowering.cpp
  Node make(Syntax Kind, clang::SourceRange Range, clang::SourceLocation At = {});
  Node make(Syntax Kind, const clang::Expr &Value);
  void add(const Node &Parent, Children AddChildren = nullptr);
  void unseen(clang::SourceRange Range);
  /// Adds what AddChildren adds, or one Unseen node if any of it is lost.
  void wholeOrUnseen(clang::SourceRange Range, Children AddChildren);
  /// Gives up on the innermost statement.
  void lose() { IsLost = true; }
  void loseBody() { IsBodyLost = true; }
  void memberInitializer(const Reference &Target, bool IsBase, clang::SourceRange Range, Expressions Arguments);

  // LowerStatements.cpp
  /// A label's range leaves out the statement after it.
  static clang::SourceRange rangeOf(const clang::Stmt &Code);
  void statement(const clang::Stmt &Code);
  void block(const clang::CompoundStmt &Code, Children AddOpening = nullptr);

  // LowerExpressions.cpp
  void expression(const clang::Expr *Value);
  void expressions(Expressions Values);
  void operation(Syntax Kind, Symbol Name, const clang::Expr &Whole, Expressions Operands);
  void call(const Reference &Callee, const clang::Expr &Whole, Expressions Arguments);
  void lambda(const clang::LambdaExpr &Value);
  /// The operand of parentheses, or of a node that the compiler added; null for anything else.
  static const clang::Expr *wrappedBy(const clang::Expr &Value);
  /// Looks through all that leaves no node.
  static const clang::Expr &asWritten(const clang::Expr &Value);
  /// What stands in the parentheses or braces of an initializer.
  static llvm::SmallVector<const clang::Expr *> writtenArguments(const clang::Expr *Initializer);
  /// The children of List that the compiler did not add.
  static llvm::SmallVector<const clang::Expr *> elementsOf(const clang::Expr &List);

private:
  void beginTree();
  uint16_t newSlot(const clang::ValueDecl &Variable, Symbol Name);
  Node local(const clang::ValueDecl &Variable, Node Use);
  Node declaration(const clang::ValueDecl &Variable);
  void initializer(const clang::ValueDecl &Variable);
  static const clang::Expr *writtenInitializer(const clang::ValueDecl &Variable);

  void dispatch(const clang::Stmt &Code);
  bool controlStatement(const clang::Stmt &Code);
  void branch(const clang::Stmt *Code);
  void declare(const clang::VarDecl &Variable);
  void bindings(const clang::DecompositionDecl &Whole);
  void hoisted(const clang::Stmt &Code, const clang::Stmt *First, const clang::VarDecl *Condition, Children AddCode);
  void forEach(const clang::CXXForRangeStmt &Loop);
  void switchStatement(const clang::SwitchStmt &Switch);
  void tryStatement(const clang::CXXTryStmt &Try);

  bool lowerName(const clang::Expr &Value);
  bool lowerOperator(const clang::Expr &Value);
  bool lowerConstruction(const clang::Expr &Value);
  void subscript(const clang::Expr &Whole, Expressions Operands);
  void overloadedOperator(const clang::CXXOperatorCallExpr &Call);
  void callOf(const clang::Expr &Callee, const clang::Expr &Whole, Expressions Arguments);
  void allocation(const clang::CXXNewExpr &New);
  void capture(const clang::LambdaCapture &Captured, const clang::LambdaExpr &Owner);

  std::vector<Node> &Nodes;
  llvm::DenseMap<const clang::ValueDecl *, std::pair<uint16_t, Symbol>> Slots;
  unsigned Depth = 0;
  bool IsLost = false;
  bool HasStrayCase = false;
  bool IsBodyLost = false;
  llvm::SmallPtrSet<const clang::Stmt *, 16> PlainCases; ///< The labels that stand directly in their switch's block.
};

} // namespace lifelint
