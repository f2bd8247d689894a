#pragma once

#include "Facts/Symbol.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/iterator.h"
#include "llvm/ADT/iterator_range.h"
#include <cstdint>

namespace lifelint {

/// What a node is, and its children in order. Code reads the same with and without the engine's headers: parentheses,
/// implicit conversions, copies, default arguments and a smart pointer's `operator->` leave no node, an overloaded
/// operator is its operator, and the use of a macro from outside the project is a Call of its name.
enum class Syntax : uint8_t {
  Empty, ///< An absent part.

  // Statements. An expression may stand wherever a statement does.
  Block,    ///< statements... The declarations in the head of an if, switch or loop are hoisted into a Block around it.
  If,       ///< condition, then, else. For `if (T *X = ...)` the condition is the Local.
  Loop,     ///< condition, body, step. BodyFirst marks `do`.
  ForEach,  ///< Declare of the element, range, body.
  Switch,   ///< condition, then Case nodes and statements side by side.
  Case,     ///< value; none for `default`.
  Break,    ///<
  Continue, ///<
  Return,   ///< value, if any. Also `co_return` and `throw`.
  Declare,  ///< initializer, if any. Has Name, Type and Slot. `auto [K, V] = E` declares a nameless local, then K and V
            ///< from its Members "Key" and "Value" (later ones "#2", ...); in a ForEach these open the body.
  Unseen, ///< A Name for each distinct word, keywords too, of code that was not understood or whose `#if` is undecided.

  // Expressions.
  This,
  Local,       ///< A parameter, local or init-capture. Has Name and Slot.
  Name,        ///< Any other unqualified or qualified name, a member of the implicit `this` too. Has Name and Scope.
  Member,      ///< object. Has Name. Both `.` and `->`.
  Call,        ///< receiver if HasReceiver (never an implicit `this`), arguments... Has Name and Scope. `T(...)` and
               ///< `T{...}` are calls of T.
  Invoke,      ///< callee, arguments... A call of a value: a local, a lambda, `(*F)(...)`.
  Index,       ///< container, key.
  Unary,       ///< operand. Name is the operator: "!", "*", "&", "-", "++", "co_await", "delete", ...
  Binary,      ///< left, right. Name is the operator: "==", "&&", "+", ",", ...
  Assign,      ///< target, value. Name is the operator: "=", "+=", ...
  Conditional, ///< condition, then, else.
  Cast,        ///< operand. A C or C++ cast to Type. Unreal's `Cast<T>` is a Call.
  Construct, ///< arguments... A braced list, the `(A, B)` of `T X(A, B);`, or with OnHeap `new T(...)`. May have Type.
  Lambda,    ///< Capture..., Declare of each parameter..., Block. A function's root has the same shape.
  Capture,   ///< initializer of an init-capture. Name is "this", "*this", "=", "&" or the variable, which has a Slot.
  Literal,   ///< Name is "nullptr", "true", "false", a number in decimal, a string in double quotes, or empty.
  Other,     ///< evaluated operands... Any other expression.
};

/// One statement or expression. A tree is stored in pre-order, so a subtree is a contiguous run of nodes.
struct Node {
  enum Flag : uint8_t {
    HasReceiver = 1 << 0, ///< Call.
    HasTemplate = 1 << 1, ///< Call: Type holds the written template arguments, joined by commas.
    BodyFirst = 1 << 2,   ///< Loop.
    Arrow = 1 << 2,       ///< Member, Call: written with `->`.
    Static = 1 << 3,      ///< Declare.
    ByReference = 1 << 4, ///< Declare, Capture.
    OnHeap = 1 << 5,      ///< Construct.
    Initializer = 1 << 6, ///< A constructor's member (Assign) or base (Call) initializer; these open its Block.
    InsideMacro = 1 << 7, ///< Comes from a macro's body, so its range is the macro's use and must not be edited.
  };

  Syntax Kind = Syntax::Empty;
  uint8_t Flags = 0;
  uint16_t Slot = 0; ///< Numbers a function's variables from 0, parameters first, those of its lambdas included.
  uint32_t Size = 1; ///< Nodes in this subtree, itself included.
  /// Byte offsets in the file's UTF-8 text: the half-open range, and where a diagnostic points (the name, if any).
  uint32_t Begin = 0, End = 0, At = 0;
  Symbol Name;
  Symbol Scope; ///< The qualifier as written, with no template arguments and no leading or trailing `::`.
  Symbol Type;  ///< See TypeName. On an expression it is known only with the engine's headers.

  class Iterator : public llvm::iterator_facade_base<Iterator, std::forward_iterator_tag, const Node> {
  public:
    explicit Iterator(const Node *Position = nullptr) : Position(Position) {}
    const Node &operator*() const { return *Position; }
    bool operator==(const Iterator &Other) const { return Position == Other.Position; }
    Iterator &operator++() {
      Position += Position->Size;
      return *this;
    }

  private:
    const Node *Position;
  };
  using Range = llvm::iterator_range<Iterator>;

  bool is(Syntax Wanted) const { return Kind == Wanted; }
  bool has(Flag Wanted) const { return Flags & Wanted; }
  Range children() const { return {Iterator(this + 1), Iterator(this + Size)}; }
  llvm::ArrayRef<Node> subtree() const { return {this, Size}; }
  bool contains(const Node &Other) const { return this <= &Other && &Other < this + Size; }

  /// Null where there is no such part.
  const Node *child(unsigned Index) const {
    for (const Node &Child : children())
      if (Index-- == 0)
        return &Child;
    return nullptr;
  }
  const Node *receiver() const { return has(HasReceiver) ? this + 1 : nullptr; }
  const Node *argument(unsigned Index) const { return child(Index + has(HasReceiver)); }
  Range arguments() const {
    return {Iterator(has(HasReceiver) ? this + 1 + this[1].Size : this + 1), Iterator(this + Size)};
  }
};

} // namespace lifelint
