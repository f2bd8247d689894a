#include "Report/Report.h"
#include "ReportFixture.h"
#include "llvm/Support/JSON.h"
#include "gmock/gmock.h"

using namespace llvm;
using testing::HasSubstr;
using testing::Not;

namespace lifelint {
namespace {

class FormatsTest : public ReportFixture {
protected:
  std::string write(Format Kind, bool Coloured = false) {
    Result.Root = Result.WorkingFolder = Root.str();
    std::string Text;
    raw_string_ostream Out(Text);
    Out.enable_colors(Coloured);
    writeReport(Kind, Result, Sources, Out);
    return Text;
  }

  Finding &add(StringRef Name, StringRef Content) {
    save(Name, Content);
    return Result.Findings.emplace_back(findingAt(Name, "Bind"));
  }

  Report Result;
};

TEST_F(FormatsTest, TextPutsTheCaretUnderTheCodePastTabsAndWideLetters) {
  add("A.cpp", "Arm();\r\n\t/*雷*/ Bind();\r\n").Notes = {{{path("A.cpp"), 0}, "armed here"}};
  EXPECT_EQ(write(Format::Text), "A.cpp:2:8: warning: it outlives 'this' [lifecycle-dangling-callback]\n"
                                 "    2 |     /*雷*/ Bind();\n"
                                 "      |            ^\n"
                                 "A.cpp:1:1: note: armed here\n"
                                 "    1 | Arm();\n"
                                 "      | ^\n");
}

TEST_F(FormatsTest, TextHasEscapeCodesOnlyOfItsOwn) {
  add("A.cpp", "Bind(\"\x1b[2J\");");
  EXPECT_THAT(write(Format::Text), Not(HasSubstr("\x1b")));
  EXPECT_THAT(write(Format::Text, /*Coloured=*/true), testing::AllOf(HasSubstr("\x1b[0m"), Not(HasSubstr("\x1b[2J"))));
}

TEST_F(FormatsTest, TextCutsAVeryLongLine) {
  add("A.cpp", std::string(100'000, 'x') + "Bind" + std::string(100'000, 'y'));
  EXPECT_LT(write(Format::Text).size(), 1000U);
}

TEST_F(FormatsTest, MsvcHasOneLineWithAnAbsolutePath) {
  add("A.cpp", "\n Bind();");
  EXPECT_EQ(write(Format::Msvc), path("A.cpp") + "(2,2): warning lifecycle-dangling-callback: it outlives 'this'\n");
}

TEST_F(FormatsTest, AFileNameCannotStartAGitHubCommand) {
  add("a,b%\n::error::.cpp", "Bind();");
  std::string Text = write(Format::GitHub);
  EXPECT_THAT(Text, testing::StartsWith("::warning file=a%2Cb%25%0A%3A%3Aerror%3A%3A.cpp,line=1,col=1,title="));
  EXPECT_EQ(StringRef(Text).count('\n'), 1U);
}

TEST_F(FormatsTest, JsonFormatsStayValidWithLegacyBytes) {
  Finding &Found = add("\xB0\xA1.cpp", "Bind();");
  Found.Message = "'\xB0\xA1' \"quoted\"";
  Found.Notes = {{Found.Where, "\xFF"}};
  Found.Fix = {{Found.Where, 4, "\xB0\xA1"}};
  for (Format Kind : {Format::Json, Format::Sarif, Format::GitLab})
    EXPECT_EQ(toString(json::parse(write(Kind)).takeError()), "");
}

TEST_F(FormatsTest, SarifKeepsPathsAndMessagesAsText) {
  add("Mine #1 é.cpp", "Bind();").Message = "'{0}' and [this](1)";
  std::string Text = write(Format::Sarif);
  EXPECT_THAT(Text, HasSubstr(R"("uri": "Mine%20%231%20%C3%A9.cpp")"));
  EXPECT_THAT(Text, HasSubstr(R"('{{0}}' and \\[this\\](1))"));
}

TEST_F(FormatsTest, SarifAndHtmlSayThatARunWasIncomplete) {
  Result.Errors = {"B.cpp: cannot read"};
  EXPECT_THAT(write(Format::Sarif), HasSubstr(R"("executionSuccessful": false)"));
  EXPECT_THAT(write(Format::Html), HasSubstr("Not analysed: B.cpp: cannot read"));
}

TEST_F(FormatsTest, HtmlKeepsEveryPartOfAProjectAsText) {
  Finding &Found = add("<img>.cpp", "<img>\n<img> Bind(<img>);");
  Found.Message = "<img> of '<img>'";
  Found.Notes = {{Found.Where, "<img>"}};
  LifeStep Step{Found.Where, "<img>"};
  Result.Lives = {{"<img>", "<img>", "<img>", Found.Where, Life::Tracking::Tracked, Step, Step, {{"<img>", {}, Step}}}};
  EXPECT_THAT(write(Format::Html), testing::AllOf(Not(HasSubstr("<img")), HasSubstr("<code>&lt;img&gt;</code>")));
}

TEST_F(FormatsTest, HtmlMarksTheGapInALifeAndShowsThatOwnerFirst) {
  Location Held = add("A.cpp", "Bind();").Where;
  Result.Lives = {{.Owner = "AFine", .Held = Held, .Endings = {{"Destroyed", Ending::Outcome::ShutDown}}},
                  {.Owner = "ALeaky", .Held = Held, .Endings = {{"RemovedFromWorld", Ending::Outcome::LeftRunning}}}};
  std::string Page = write(Format::Html);
  EXPECT_THAT(Page, HasSubstr("<div class=\"stage gap\"><b>RemovedFromWorld</b>"));
  EXPECT_THAT(Page, HasSubstr("<div class=\"stage sound\"><b>Destroyed</b>"));
  EXPECT_LT(Page.find("ALeaky"), Page.find("AFine"));
}

} // namespace
} // namespace lifelint
