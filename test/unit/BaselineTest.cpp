#include "Report/Baseline.h"
#include "Report/Fingerprint.h"
#include "ReportFixture.h"
#include "gmock/gmock.h"
#include <random>

using namespace llvm;
using testing::HasSubstr;

namespace lifelint {
namespace {

class BaselineTest : public ReportFixture {
protected:
  /// Records one finding, at `Bind(Fuse)` in Mine.cpp.
  void SetUp() override {
    ReportFixture::SetUp();
    save("Mine.cpp", "void AMine::Arm() { Bind(Fuse); }");
    record({findingAt("Mine.cpp", "Bind")});
  }

  void record(ArrayRef<Finding> Findings) { cantFail(Baseline::of(Findings, Sources, Root).write(path("known.json"))); }

  Baseline::Outcome removeKnown(std::vector<Finding> &Findings, StringRef NotCovered = "") {
    return cantFail(Baseline::read(path("known.json"), Sources, Root))
        .removeKnown(Findings, Sources, [&](StringRef, StringRef File) { return File != NotCovered; });
  }

  std::string errorFor(StringRef Content) {
    save("bad.json", Content);
    return toString(Baseline::read(path("bad.json"), Sources, Root).takeError());
  }
};

TEST_F(BaselineTest, SurvivesMovedLinesReformattingAndARenameAtOnce) {
  std::vector<std::string> Before = fingerprints({findingAt("Mine.cpp", "Bind")}, Sources);
  ASSERT_FALSE(sys::fs::remove(path("Mine.cpp")));
  save("Trap.cpp", "\r\nvoid AMine::Arm()\r\n{\r\n\tBind( // Why;\r\n\t\t/* The timer. */ Fuse);\r\n}");
  std::vector Findings{findingAt("Trap.cpp", "Bind")};
  EXPECT_EQ(fingerprints(Findings, Sources), Before);
  EXPECT_EQ(removeKnown(Findings, /*NotCovered=*/path("Mine.cpp")).Known, 1U);
  EXPECT_TRUE(Findings.empty());
}

TEST_F(BaselineTest, SurvivesAnEditOfTheStatement) {
  save("Mine.cpp", "void AMine::Arm() { Bind(Fuse, 2.f); }");
  std::vector Findings{findingAt("Mine.cpp", "Bind")};
  EXPECT_EQ(removeKnown(Findings).Known, 1U);
}

TEST_F(BaselineTest, LeavesTheNewOneOfTwoLikeBugsInAFunction) {
  save("Mine.cpp", "void AMine::Arm() { Bind(Alarm); Bind(Fuse); }");
  std::vector Findings{findingAt("Mine.cpp", "Bind(Alarm"), findingAt("Mine.cpp", "Bind(Fuse")};
  removeKnown(Findings);
  ASSERT_EQ(Findings.size(), 1U);
  EXPECT_EQ(Findings[0].Where, at("Mine.cpp", "Bind(Alarm"));
}

TEST_F(BaselineTest, AnEntryExcusesOnlyOneOfTwoIdenticalBugs) {
  save("Mine.cpp", "void AMine::Arm() { Bind(Fuse); Bind(Fuse); }");
  std::vector Findings{findingAt("Mine.cpp", "Bind"), findingAt("Mine.cpp", "Bind(Fuse); }")};
  std::vector<std::string> Names = fingerprints(Findings, Sources);
  EXPECT_NE(Names[0], Names[1]);
  removeKnown(Findings);
  EXPECT_EQ(Findings.size(), 1U);
}

TEST_F(BaselineTest, AnEntryForAFileThatWasNotAnalysedIsNeitherUsedNorStale) {
  save("Namesake.cpp", "void AMine::Arm() { Bind(Fuse); }");
  std::vector Findings{findingAt("Namesake.cpp", "Bind")};
  EXPECT_EQ(removeKnown(Findings, /*NotCovered=*/path("Mine.cpp")).Stale, 0U);
  EXPECT_EQ(Findings.size(), 1U);
}

TEST_F(BaselineTest, CountsAMendedBugAsStale) {
  std::vector<Finding> None;
  EXPECT_EQ(removeKnown(None).Stale, 1U);
}

TEST_F(BaselineTest, IsSortedWithOneEntryALine) {
  save("Alarm.cpp", "Bind(Bell);");
  record({findingAt("Mine.cpp", "Bind"), findingAt("Alarm.cpp", "Bind")});
  EXPECT_THAT(load("known.json"), testing::ContainsRegex("\n    \\{\"file\":\"Alarm.cpp\"[^\n]*\\},\n"
                                                         "    \\{\"file\":\"Mine.cpp\"[^\n]*\\}\n"));
}

TEST_F(BaselineTest, ReadsOneThatWindowsSaved) {
  std::string Text = load("known.json"), Wide = "\xFF\xFE";
  for (char Byte : Text)
    Wide += Byte == '\n' ? std::string("\r\0\n\0", 4) : std::string{Byte, '\0'};
  for (const std::string &Saved : {Wide, "\xEF\xBB\xBF" + Text}) {
    save("known.json", Saved);
    std::vector Findings{findingAt("Mine.cpp", "Bind")};
    EXPECT_EQ(removeKnown(Findings).Known, 1U);
  }
}

TEST_F(BaselineTest, NamesWhatIsWrongWithABadOne) {
  EXPECT_THAT(errorFor(R"({"version": 2, "entries": {}})"), HasSubstr("from a newer lifelint"));
  EXPECT_THAT(errorFor(R"({"version": 1, "findings": [{"file": 3}]})"), HasSubstr("findings[0].file"));
  EXPECT_THAT(errorFor(R"({"findings": []})"), HasSubstr("baseline.version"));
  EXPECT_THAT(errorFor("{\n<<<<<<< HEAD\n"), HasSubstr("merge conflict"));
  EXPECT_THAT(errorFor(std::string(1'000'000, '[')), HasSubstr("nested too deeply"));
}

TEST_F(BaselineTest, RefusesEveryTruncation) {
  std::string Text = StringRef(load("known.json")).rtrim().str();
  for (size_t Length = 0; Length < Text.size(); ++Length)
    EXPECT_THAT(errorFor(Text.substr(0, Length)), HasSubstr("bad.json: the baseline is damaged"));
}

TEST_F(BaselineTest, AMutatedOneIsRefusedByNameOrExcusesNoMoreThanBefore) {
  const std::string Text = load("known.json");
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 1000; ++Round) {
    std::string Mutated = Text;
    Mutated.replace(Random() % Text.size(), Random() % 4, Random() % 3, static_cast<char>(Random()));
    if (std::string Cause = errorFor(Mutated); !Cause.empty()) {
      EXPECT_THAT(Cause, testing::StartsWith(path("bad.json")));
      continue;
    }
    save("known.json", Mutated);
    std::vector Findings(2, findingAt("Mine.cpp", "Bind"));
    EXPECT_LE(removeKnown(Findings).Known, 1U) << Mutated;
  }
}

} // namespace
} // namespace lifelint
