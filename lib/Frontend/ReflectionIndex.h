#pragma once

#include "Facts/Facts.h"
#include "Frontend/Spelling.h"

namespace lifelint {

/// The reflection macros of one file. They expand to nothing, so they are read from its text, as Unreal Header Tool
/// does.
class ReflectionIndex {
public:
  enum class Subject { Class, Property, Function };

  /// A null character must follow Text.
  explicit ReflectionIndex(StringRef Text);

  /// The macro in front of the declaration whose name is at NameOffset.
  Reflection find(Subject Wanted, uint32_t NameOffset) const;

private:
  struct Macro {
    Subject Marks;
    uint32_t Begin;
    uint32_t Reach; ///< Where the head of the declaration after it ends.
    std::vector<Symbol> Specifiers;
  };
  std::vector<Macro> Macros;
};

} // namespace lifelint
