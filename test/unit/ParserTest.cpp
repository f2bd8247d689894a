#include "Facts/Dump.h"
#include "Frontend/EngineFree.h"
#include "MemoryFiles.h"
#include "Source/Tokens.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>
#include <random>

namespace lifelint {
namespace {

using llvm::StringRef;

std::string repeat(StringRef Text, unsigned Count) {
  std::string Result;
  for (unsigned Index = 0; Index < Count; ++Index)
    Result += llvm::join(llvm::split(Text, '$'), std::to_string(Index));
  return Result;
}

FileFacts factsOf(const std::string &Text) { return llvm::cantFail(parseText(Text)).Facts; }
FileFacts factsOfBody(const std::string &Code) { return factsOf("void F() {" + Code + "\nLast(); }"); }

std::string dumped(const FileFacts &Facts) {
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  dump(Facts, Out, {.Places = true});
  return Text;
}

unsigned depthOf(const Node &Root) {
  unsigned Deepest = 0;
  for (const Node &Child : Root.children())
    Deepest = std::max(Deepest, depthOf(Child));
  return Deepest + 1;
}

bool mentions(const FileFacts &Facts, StringRef Word) {
  return llvm::is_contained(Facts.UnseenWords, Word) ||
         llvm::any_of(Facts.Nodes, [&](const Node &Each) { return Each.Name == Word; });
}

TEST(Parser, KeepsLongCodeWhole) {
  for (const std::string &Code :
       {repeat("if (A$) { int V$ = B; return; }\n", 2000), "switch (A) {" + repeat("case $:\n", 2000) + "break; }",
        repeat("if (A$) B(); else ", 800) + "C();", "Out" + repeat(" << A$", 900) + ";",
        "int Table[] = {" + repeat("A$ < B, ", 5000) + "};", "SNew(SBox)" + repeat(".Slot$(1)", 500) + ";"})
    EXPECT_TRUE(factsOfBody(Code).Functions.at(0).IsWhole) << Code.substr(0, 40);
  EXPECT_EQ(
      factsOf("class A {" + repeat("UPROPERTY() UObject *M$ = nullptr;\n", 2000) + "};").Classes.at(0).Fields.size(),
      2000U);
}

TEST(Parser, CutsDeepTreesAndKeepsWhatFollows) {
  for (const std::string &Code : {repeat("if (A$) B(); else ", 5000) + "Deep();",
                                  "A" + repeat(" + A", 1500) + " + Deep;", "A" + repeat(" << A", 50000) + " << Deep;",
                                  repeat("!", 1900) + "Deep;", repeat("A = ", 950) + repeat("*", 90) + "Deep;",
                                  repeat("A ? B : ", 5000) + "Deep;", "{" + repeat("while (A) ", 5000) + "Deep(); }",
                                  repeat("[&] { if (A) if (B) ", 250) + "Deep();" + repeat("};", 250)}) {
    const FileFacts Facts = factsOfBody(Code);
    EXPECT_FALSE(Facts.Functions.at(0).IsWhole) << Code.substr(0, 40);
    EXPECT_LE(depthOf(Facts.Nodes.at(Facts.Functions[0].Root)), 1002U);
    EXPECT_TRUE(mentions(Facts, "Deep"));
    EXPECT_TRUE(Facts.Nodes.back().is(Syntax::Call) && Facts.Nodes.back().Name == "Last") << Code.substr(0, 40);
  }
}

TEST(Parser, RefusesWhatIsPastItsLimits) {
  const auto FailureOf = [](const std::string &Text) { return llvm::toString(parseText(Text).takeError()); };
  EXPECT_EQ(FailureOf("int A = " + repeat("(", 257) + "1" + repeat(")", 257) + ";"),
            "brackets are nested more than 256 deep");
  EXPECT_EQ(FailureOf("int A = " + repeat("(", 256) + "1" + repeat(")", 256) + ";"), "");
  const std::string Doubling = "#define TWICE(X) X X\n";
  EXPECT_EQ(FailureOf(Doubling + repeat("TWICE(", 40) + "A" + repeat(")", 40)), "macros are nested more than 20 deep");
  EXPECT_EQ(FailureOf(Doubling + repeat("TWICE(", 20000) + repeat(")", 20000)), "macros are nested more than 20 deep");
}

constexpr const char *Sample = R"(
#define STOP(Object) if (Object) Object->Shutdown()
UCLASS(Abstract) class GAME_API ALamp : public AActor, public TBase<int, 3> {
  GENERATED_BODY()
  UPROPERTY(Transient) TArray<TObjectPtr<UPulse>> Pulses = {nullptr};
  template <class T> requires C<T> auto operator()(T &&Item, int Count = 1) const -> T * { return new T{Item}; }
  enum class EMode : uint8 { Off } Mode;
  using FDone = TFunction<void(bool)>;
};
namespace Game { static FName Tag(TEXT("Tag")); }
ALamp::ALamp(const FObjectInitializer &Init) : Super(Init), Mode(EMode::Off) { struct FLocal { int A; } Local; }
void ALamp::EndPlay(EEndPlayReason::Type Reason) {
  for (auto &[Key, Pulse] : Named) { STOP(Pulse); }
#if PLATFORM_MAC
  switch (Reason) { case 1: break; default: return; }
#else
  do { Count += (int32)Scale * static_cast<float>(Items[0].X); } while (Count < 3 ? A : !B);
#endif
  if (auto *Found = Cast<UPulse>(Owner); Found) Found->Stop([this, &Reason, Copy = Found](int A) { delete Copy; }); else goto End;
  try { ON_SCOPE_EXIT { co_await sizeof(int); }; } catch (...) { throw; }
}
)";

std::string mutate(std::mt19937 &Random) {
  static const std::vector<StringRef> Tokens = splitIntoTokens(Sample);
  std::string Text = Sample;
  // From the back, so that each offset still holds.
  std::vector<size_t> Picks(1 + Random() % 3);
  for (size_t &Pick : Picks)
    Pick = Random() % Tokens.size();
  llvm::sort(Picks, std::greater());
  for (const size_t Pick : Picks) {
    const size_t Offset = std::min<size_t>(Tokens[Pick].data() - Sample, Text.size());
    const size_t Lengths[] = {0, 0, 0, Tokens[Pick].size(), Tokens[Pick].size(), Tokens[Pick].size(), 40, Text.size()};
    const StringRef Other = Random() % 3 ? Tokens[Random() % Tokens.size()] : "";
    Text.replace(Offset, Lengths[Random() % std::size(Lengths)], (" " + Other + " ").str());
  }
  return Text;
}

void expectWellFormed(const Node &Parent, size_t TextSize) {
  EXPECT_LE(Parent.Begin, Parent.End);
  EXPECT_LE(Parent.End, TextSize);
  uint32_t Size = 1, Count = 0;
  for (const Node &Child : Parent.children()) {
    expectWellFormed(Child, TextSize);
    Size += Child.Size;
    ++Count;
  }
  EXPECT_EQ(Size, Parent.Size);
  if (llvm::is_contained({Syntax::If, Syntax::Loop, Syntax::ForEach, Syntax::Conditional}, Parent.Kind))
    EXPECT_EQ(Count, 3U);
  if (llvm::is_contained({Syntax::Binary, Syntax::Assign}, Parent.Kind))
    EXPECT_EQ(Count, 2U);
}

/// One parser reads them all, and must give for each what a new one gives.
TEST(Parser, SurvivesMutatedCodeAndForgetsIt) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  FileTexts Texts;
  for (int Index = 0; Index < 1000; ++Index)
    Texts["/" + std::to_string(Index) + ".cpp"] = mutate(Random);
  EngineFreeParser Parser(inMemory(Texts), [](StringRef, StringRef) { return std::nullopt; }, {});
  for (const auto &[Path, Text] : Texts) {
    SCOPED_TRACE(Text);
    const FileFacts Facts = llvm::cantFail(Parser.parse(Path)).Facts;
    for (const Function &Each : Facts.Functions)
      if (Each.Root >= 0)
        expectWellFormed(Facts.Nodes.at(Each.Root), Text.size());
    ASSERT_EQ(dumped(Facts), dumped(factsOf(Text)));
  }
}

} // namespace
} // namespace lifelint
