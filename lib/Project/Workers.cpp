#include "Project/Workers.h"
#include "Project/Records.h"
#include "Project/ScratchFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include <atomic>
#include <future>

using namespace llvm;
using namespace std::chrono_literals;

namespace lifelint {
namespace {

enum ExitStatus { Done = 0, CannotWork = 70, OutOfTime = 71 };
enum Argument { JobPath, LifelinePath, OutputPath, FirstTask, TaskStep, TaskEnd, TimeLimit, ArgumentCount };

/// The parent's side.
class Crew {
public:
  Crew(size_t TaskCount, const WorkerOptions &Options)
      : Options(Options), Count(std::min<size_t>(Options.Count, TaskCount)), Results(TaskCount) {}

  Expected<std::vector<TaskResult>> run(StringRef Job) {
    // The job, the lifeline and an output for each worker.
    for (size_t Index = 0; Index < OutputPath + Count; ++Index) {
      Expected<ScratchFile> File = ScratchFile::create(Index == JobPath ? Job : "");
      if (!File)
        return File.takeError();
      Files.push_back(std::move(*File));
    }
    // The system releases this lock however the parent ends, which tells the workers to end too.
    std::error_code Failure;
    raw_fd_ostream Lifeline(Files[LifelinePath].path(), Failure);
    if (Failure)
      return createFileError(Files[LifelinePath].path(), Failure);
    const auto Lock = expectedToOptional(Lifeline.lock());

    std::vector<std::future<std::string>> Running(Count);
    for (size_t Worker = 0; Worker < Count; ++Worker)
      Running[Worker] = std::async(std::launch::async, [this, Worker] { return toString(supervise(Worker)); });
    std::string Problem;
    for (std::future<std::string> &Worker : Running) {
      while (Options.ShowProgress && Worker.wait_for(100ms) == std::future_status::timeout)
        Options.ShowProgress(countFinished(), Results.size());
      Problem = std::max(Problem, Worker.get());
    }
    if (!Problem.empty())
      return createStringError(Problem);
    return std::move(Results);
  }

private:
  size_t countFinished() const {
    size_t Finished = 0;
    for (const ScratchFile &Output : drop_begin(Files, OutputPath))
      Finished += splitIntoRecords(Output.read()->getBuffer()).size();
    return Finished;
  }

  /// Starts the worker again after each task that ends it.
  Error supervise(size_t Worker) {
    const ScratchFile &Output = Files[OutputPath + Worker];
    size_t Suspect = Results.size();
    for (size_t Next = Worker; Next < Results.size();) {
      std::string Cause;
      bool DidNotStart = false;
      const int Status = sys::ExecuteAndWait(
          Options.Program,
          {Options.Program, WorkerFlag, Files[JobPath].path(), Files[LifelinePath].path(), Output.path(),
           std::to_string(Next), std::to_string(Count), std::to_string(Results.size()),
           std::to_string(Options.SecondsPerTask)},
          /*Env=*/std::nullopt, {StringRef(), StringRef(), StringRef()}, 0, 0, &Cause, &DidNotStart);
      if (DidNotStart)
        return createStringError("cannot start " + Options.Program + ": " + Cause);
      if (Status == CannotWork)
        return createStringError("cannot write the temporary file " + Output.path() + "; is the disk full?");

      const std::unique_ptr<MemoryBuffer> Written = Output.read();
      for (const Record &Result : splitIntoRecords(Written->getBuffer()))
        if (Result.Key == Next && Next < Results.size() && Result.isIntact())
          Results[std::exchange(Next, Next + Count)].Bytes = Result.Bytes;
      // A first death may have come from outside, so that task gets a second try.
      if (Next >= Results.size() || (Status != OutOfTime && std::exchange(Suspect, Next) != Next))
        continue;
      Results[Next].Failure =
          Status == OutOfTime ? "took longer than the limit of " + std::to_string(Options.SecondsPerTask) + " s"
                              : "crashed (" + (Cause.empty() ? "exit status " + std::to_string(Status) : Cause) + ")";
      Next += Count;
    }
    return Error::success();
  }

  const WorkerOptions &Options;
  const size_t Count;
  std::vector<ScratchFile> Files;
  std::vector<TaskResult> Results;
};

using Clock = std::chrono::steady_clock;

/// Watches from a second thread, since a task that hangs cannot be asked to stop.
[[noreturn]] void watch(ArrayRef<const char *> Arguments, int Lifeline, std::chrono::seconds Limit,
                        const std::atomic<Clock::time_point> &TaskStart) {
  while (sys::fs::tryLockFile(Lifeline)) {
    if (Clock::now() - TaskStart.load() > Limit)
      std::_Exit(OutOfTime);
    std::this_thread::sleep_for(100ms);
  }
  for (const Argument File : {JobPath, LifelinePath, OutputPath})
    std::ignore = sys::fs::remove(Arguments[File]);
  std::_Exit(CannotWork);
}

} // namespace

Expected<std::vector<TaskResult>> runInWorkers(StringRef Job, size_t TaskCount, const WorkerOptions &Options) {
  if (TaskCount == 0)
    return std::vector<TaskResult>();
  return Crew(TaskCount, Options).run(Job);
}

int serveAsWorker(ArrayRef<const char *> Arguments, function_ref<TaskRunner(StringRef)> Prepare) {
  if (Arguments.size() != ArgumentCount)
    return CannotWork;
  sys::Process::PreventCoreFiles();
  const auto Number = [&](Argument Which) { return std::strtoull(Arguments[Which], nullptr, 10); };
  int Lifeline = -1, Output = -1;
  const auto Job = MemoryBuffer::getFile(Arguments[JobPath], /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!Job || sys::fs::openFileForWrite(Arguments[LifelinePath], Lifeline, sys::fs::CD_OpenExisting) ||
      sys::fs::openFileForWrite(Arguments[OutputPath], Output, sys::fs::CD_OpenExisting))
    return CannotWork;
  static std::atomic<Clock::time_point> TaskStart = Clock::now();
  std::thread(watch, Arguments, Lifeline, std::chrono::seconds(Number(TimeLimit)), std::cref(TaskStart)).detach();

  // This overwrites an earlier worker's records. Emptying the file would fault a parent that has it mapped.
  raw_fd_ostream Out(Output, /*shouldClose=*/true);
  const TaskRunner Run = Prepare((*Job)->getBuffer());
  for (size_t Task = Number(FirstTask); Run && Task < Number(TaskEnd); Task += Number(TaskStep)) {
    TaskStart = Clock::now();
    Record(Task, Run(Task)).write(Out);
    if (takeWriteError(Out))
      return CannotWork;
  }
  return Run ? Done : CannotWork;
}

} // namespace lifelint
