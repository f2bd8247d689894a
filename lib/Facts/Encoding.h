// A compact binary form for plain data, between processes of one build and in its cache.
//
// A struct takes part through `template <typename Archive> void transfer(Archive &, Struct &)`, which passes each of
// its members to the archive. That one function serves both directions.
#pragma once

#include "Facts/Symbol.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/LEB128.h"
#include <optional>
#include <string>
#include <vector>

namespace lifelint {

template <typename T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;

/// The most bytes that a number takes.
inline constexpr ptrdiff_t MaxDigits = 10;

class Encoder {
public:
  template <typename... T> void operator()(const T &...Values) { (put(Values), ...); }

  std::string Bytes;

private:
  template <Scalar T> void put(const T &Value) {
    uint8_t Digits[MaxDigits];
    Bytes.append(reinterpret_cast<const char *>(Digits), llvm::encodeULEB128(static_cast<uint64_t>(Value), Digits));
  }
  // The null character lets a lexer read a decoded text where it lies.
  void put(const llvm::StringRef &Text) {
    put(Text.size());
    Bytes.append(Text).push_back('\0');
  }
  void put(const std::string &Text) { put(llvm::StringRef(Text)); }
  // A symbol is spelled at its first use and numbered from then on.
  void put(const Symbol &Name) {
    const auto [Entry, IsNew] = Numbers.try_emplace(Name, Numbers.size());
    put(Entry->second);
    if (IsNew)
      put(Name.str());
  }
  template <typename T> void put(const std::vector<T> &Items) {
    put(Items.size());
    for (const T &Item : Items)
      put(Item);
  }
  template <typename T> void put(const T &Record) { transfer(*this, const_cast<T &>(Record)); }

  llvm::DenseMap<Symbol, unsigned> Numbers{{Symbol(), 0}};
};

/// Never reads past its input. A decoded StringRef points into that input.
class Decoder {
public:
  explicit Decoder(llvm::StringRef Bytes) : Next(Bytes.bytes_begin()), End(Bytes.bytes_end()) {}

  template <typename... T> void operator()(T &...Values) { (get(Values), ...); }

  bool succeeded() const { return !Problem && Next == End; }

private:
  uint64_t number() {
    return Next != End && *Next < 0x80
               ? *Next++
               : llvm::decodeULEB128AndInc(Next, Next + std::min(End - Next, MaxDigits), &Problem);
  }
  /// Each item takes a byte at least, so damage cannot ask for much memory.
  size_t count(size_t Reserved = 0) {
    const uint64_t Count = number();
    if (const size_t Left = End - Next; Left < Reserved || Count > Left - Reserved)
      Problem = "too long";
    return Problem ? 0 : Count;
  }

  template <Scalar T> void get(T &Value) { Value = static_cast<T>(number()); }
  void get(llvm::StringRef &Text) {
    const size_t Size = count(/*Reserved=*/1);
    Text = {reinterpret_cast<const char *>(Next), Size};
    Next += Problem ? 0 : Size + 1;
  }
  void get(std::string &Text) {
    llvm::StringRef View;
    get(View);
    Text = View;
  }
  void get(Symbol &Name) {
    const uint64_t Number = number();
    if (Number == Symbols.size()) {
      llvm::StringRef Text;
      get(Text);
      Symbols.emplace_back(Text);
    }
    if (Number < Symbols.size())
      Name = Symbols[Number];
    else
      Problem = "unknown symbol";
  }
  template <typename T> void get(std::vector<T> &Items) {
    Items.resize(count());
    for (T &Item : Items)
      get(Item);
  }
  template <typename T> void get(T &Record) { transfer(*this, Record); }

  const uint8_t *Next, *End;
  const char *Problem = nullptr;
  std::vector<Symbol> Symbols{Symbol()};
};

template <typename T> std::string encode(const T &Value) {
  Encoder Out;
  Out(Value);
  return std::move(Out.Bytes);
}

/// Nothing if Bytes are not exactly one T.
template <typename T> std::optional<T> decode(llvm::StringRef Bytes) {
  std::optional<T> Value(std::in_place);
  Decoder In(Bytes);
  In(*Value);
  if (!In.succeeded())
    Value.reset();
  return Value;
}

} // namespace lifelint
