#include "tools/lifelint/Gate.h"
#include "Report/Baseline.h"
#include "Report/Fixes.h"
#include "Report/Place.h"
#include "Source/Paths.h"
#include "tools/lifelint/Analysis.h"
#include "tools/lifelint/Console.h"
#include "tools/lifelint/Summary.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace lifelint {
namespace {

std::string commonFolder(ArrayRef<std::string> Paths) {
  StringRef Common = Paths.empty() ? StringRef() : Paths.front();
  for (const StringRef Path : Paths)
    while (!isWithin(Path, Common))
      Common = sys::path::parent_path(Common);
  return Common.str();
}

class Gate {
public:
  explicit Gate(const Options &Given) : Given(Given) {}

  Expected<ExitStatus> run() {
    if (Error Failure = openRepository())
      return Failure;
    Expected<bool> HasWork = Given.Staged ? Git->hasStagedChanges() : !Given.Targets.empty();
    if (!HasWork)
      return HasWork.takeError();
    if (!*HasWork)
      Current = std::make_unique<Analysis>(Given);
    else if (Error Failure = analyze())
      return Failure;
    if (Given.Fix)
      if (Error Failure = fix())
        Current->Result.Errors.push_back(toString(std::move(Failure)));
    if (!Given.WriteBaseline.empty())
      if (Error Failure = writeBaseline())
        Current->Result.Errors.push_back(toString(std::move(Failure)));
    return finish();
  }

private:
  Error openRepository() {
    if (!Given.Staged && Given.Since.empty())
      return Error::success();
    if (Error Failure =
            Repository::open(Given.Targets.empty() ? WorkingFolder : commonFolder(Given.Targets)).moveInto(Git))
      return Failure;
    return (Given.Staged ? Git->head() : Git->resolve(Given.Since)).moveInto(EarlierTree);
  }

  Error analyze() {
    Expected<Differences> Changes = Given.Staged ? Git->index() : Differences();
    if (!Changes)
      return Changes.takeError();
    Current = std::make_unique<Analysis>(Given, std::move(*Changes));
    Current->run();
    Known = {.Fixed = Known.Fixed};
    // Both kinds of known finding are matched against the full list. One after the other, an entry that the first had
    // left without its finding would excuse a new one.
    std::vector<Finding> NewSinceRevision = Git ? Current->Result.Findings : std::vector<Finding>();
    if (Error Failure = removeEarlier(NewSinceRevision))
      return Failure;
    if (Error Failure = removeBaselined())
      return Failure;
    if (Git)
      keepOnly(NewSinceRevision);
    return Error::success();
  }

  void keepOnly(ArrayRef<Finding> Kept) {
    std::set<std::tuple<Location, StringRef, StringRef>> Identities;
    for (const Finding &Each : Kept)
      Identities.emplace(Each.Where, Each.Check, Each.Message);
    std::vector<Finding> &Findings = Current->Result.Findings;
    Known.Earlier = std::erase_if(
        Findings, [&](const Finding &Each) { return !Identities.contains({Each.Where, Each.Check, Each.Message}); });
  }

  /// Analyses the earlier revision, unless there is nothing that it could excuse.
  Error removeEarlier(std::vector<Finding> &Findings) {
    if (Findings.empty())
      return Error::success();
    Expected<Differences> Changes = Git->tree(EarlierTree);
    if (!Changes)
      return Changes.takeError();
    Options Then = Given;
    Analysis Earlier(Then, std::move(*Changes));
    for (std::string &Target : Then.Targets) // It may have had another name.
      while (!Earlier.Sources.fileSystem().exists(Target) && Target != sys::path::root_path(Target))
        Target = sys::path::parent_path(Target).str();
    Then.TargetsAreListed = true;
    Earlier.runOnWholeProjects();
    for (const std::string &Problem : Earlier.Result.Errors)
      Current->Warnings.push_back("old findings may show as new, since in the earlier revision: " + Problem);
    Baseline::of(Earlier.Result.Findings, Earlier.Sources, commonFolder(Current->Roots))
        .removeKnown(Findings, Current->Sources, [](StringRef, StringRef) { return true; });
    return Error::success();
  }

  Error removeBaselined() {
    if (Given.NoBaseline || !Given.WriteBaseline.empty())
      return Error::success();
    if (!Given.Baseline.empty())
      return applyBaseline(resolvePath(Given.Baseline), commonFolder(Current->Roots));
    // A folder of several projects may have one baseline for all.
    std::set<std::string> Roots(Current->Roots.begin(), Current->Roots.end());
    Roots.insert(commonFolder(Current->Roots));
    for (const std::string &Root : reverse(Roots))
      if (const std::string Path = joinPath(Root, Baseline::DefaultName);
          !Root.empty() && Current->Sources.fileSystem().exists(Path))
        if (Error Failure = applyBaseline(Path, Root))
          return Failure;
    return Error::success();
  }

  Error applyBaseline(StringRef Path, StringRef Root) {
    Expected<Baseline> Listed = Baseline::read(Path, Current->Sources, Root);
    if (!Listed)
      return Listed.takeError();
    const Baseline::Outcome Matched =
        Listed->removeKnown(Current->Result.Findings, Current->Sources,
                            [this](StringRef Check, StringRef File) { return Current->covers(Check, File); });
    Known.Baselined += Matched.Known;
    Known.Stale += Matched.Stale;
    return Error::success();
  }

  Error writeBaseline() {
    Report &Result = Current->Result;
    if (!Result.Errors.empty())
      return createStringError(Given.WriteBaseline + " was not written, since the analysis is incomplete");
    if (Error Failure = Baseline::of(Result.Findings, Current->Sources, commonFolder(Current->Roots))
                            .write(resolvePath(Given.WriteBaseline)))
      return Failure;
    printLine("wrote " + counted(Result.Findings.size(), "finding") + " to " + Given.WriteBaseline);
    Known.Baselined = std::exchange(Result.Findings, {}).size();
    return Error::success();
  }

  /// Fixes and analyses in turn, since a fix that overlaps another has to wait for it.
  Error fix() {
    constexpr unsigned MaxPasses = 50;
    std::set<std::string> LeftAlone;
    for (unsigned Pass = 0; Pass < MaxPasses; ++Pass) {
      Expected<FixOutcome> Outcome = applyFixes(Current->Result.Findings, Current->Sources);
      if (!Outcome)
        return Outcome.takeError();
      LeftAlone.insert(Outcome->LeftAlone.begin(), Outcome->LeftAlone.end());
      for (const size_t Index : Outcome->Fixed) {
        const Finding &Fixed = Current->Result.Findings[Index];
        printLine("fixed " + Place(Fixed.Where, Current->Sources, WorkingFolder).str() + ": " + Fixed.Check + " of " +
                  Fixed.Subject);
      }
      if (Outcome->Fixed.empty())
        break;
      Known.Fixed += Outcome->Fixed.size();
      if (Error Failure = analyze())
        return Failure;
      if (Outcome->Postponed == 0)
        break;
    }
    append_range(Current->Warnings, LeftAlone);
    return Error::success();
  }

  ExitStatus finish() {
    Report &Result = Current->Result;
    Result.WorkingFolder = WorkingFolder;
    Result.Root = findRepositoryRoot(Current->Roots.empty() ? WorkingFolder : commonFolder(Current->Roots));
    if (Result.Root.empty())
      Result.Root = WorkingFolder;
    writeReport(Given.Output, Result, Current->Sources, outs());
    outs().flush();
    printSummary(*Current, Known);
    return !Result.Errors.empty() ? ExitFailure : Result.Findings.empty() ? ExitClean : ExitFindings;
  }

  const Options &Given;
  const std::string WorkingFolder = resolvePath(".");
  std::optional<Repository> Git;
  std::string EarlierTree;
  std::unique_ptr<Analysis> Current;
  Hidden Known;
};

} // namespace

ExitStatus runGate(const Options &Given) {
  Expected<ExitStatus> Status = Gate(Given).run();
  if (Status)
    return *Status;
  printError(toString(Status.takeError()));
  return ExitFailure;
}

} // namespace lifelint
