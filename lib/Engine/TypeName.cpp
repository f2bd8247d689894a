#include "Engine/TypeName.h"
#include "Engine/Table.h"

namespace lifelint {
namespace {

struct WrapperRow {
  llvm::StringRef Names;
  Wrapper Kind;
};

constexpr WrapperRow Wrappers[] = {
    {"TObjectPtr TNonNullPtr TNotNull", Wrapper::Pointer},
    {"TWeakObjectPtr TSoftObjectPtr TLazyObjectPtr TWeakInterfacePtr TWeakPtr std::weak_ptr", Wrapper::Weak},
    {"TStrongObjectPtr", Wrapper::Strong},
    {"TSharedPtr TSharedRef TUniquePtr TPimplPtr std::shared_ptr std::unique_ptr", Wrapper::Shared},
    {"TOptional std::optional", Wrapper::Optional},
    {"TArray TArray64 TStaticArray TArrayView TConstArrayView TSparseArray TQueue TDeque TInlineComponentArray "
     "std::vector std::array std::list std::deque std::initializer_list",
     Wrapper::Sequence},
    {"TSet std::set std::unordered_set", Wrapper::Set},
    {"TMap TSortedMap TMultiMap std::map std::unordered_map", Wrapper::Map},
};

} // namespace

llvm::StringRef TypeName::head() const { return Text.substr(0, Text.find_first_of("<*[")); }

TypeName TypeName::firstOf(llvm::StringRef List) {
  int Depth = 0;
  return List.take_until([&](char Letter) {
    Depth += (Letter == '<' || Letter == '(') - (Letter == '>' || Letter == ')');
    return Depth < 0 || (Depth == 0 && Letter == ',');
  });
}

TypeName TypeName::argument(unsigned Index) const {
  llvm::StringRef Rest = Text.split('<').second;
  for (; Index > 0; --Index) {
    Rest = Rest.substr(firstOf(Rest).Text.size());
    if (!Rest.consume_front(","))
      return {};
  }
  return firstOf(Rest);
}

Wrapper TypeName::wrapper() const {
  static const Table<WrapperRow> Known(Wrappers);
  if (isRawPointer())
    return Wrapper::Pointer;
  if (Text.ends_with("[]"))
    return Wrapper::Sequence;
  const WrapperRow *Row = Text.ends_with(">") ? Known.find(head()) : nullptr;
  return Row ? Row->Kind : Wrapper::None;
}

TypeName TypeName::inner() const {
  if (isRawPointer())
    return Text.drop_back();
  if (Text.ends_with("[]"))
    return Text.drop_back(2);
  const Wrapper Kind = wrapper();
  return Kind == Wrapper::None ? TypeName() : argument(Kind == Wrapper::Map);
}

TypeName TypeName::pointee() const {
  TypeName Result = *this;
  while (Result.isPointerLike())
    Result = Result.inner();
  return Result;
}

} // namespace lifelint
