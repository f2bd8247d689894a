// The test program is its own worker, which is why main() is here.
#include "Project/Workers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <gtest/gtest.h>
#include <thread>

using namespace llvm;
using namespace lifelint;

namespace {

std::string Program;

/// Each word of the job is a task: a way to fail, or else the answer.
TaskRunner obey(StringRef Job) {
  return [Words = SmallVector<StringRef>(split(Job, ' '))](size_t Task) {
    StringRef Word = Words[Task];
    if (Word == "crash" || (Word.consume_front("die-while:") && !sys::fs::remove(Word, /*IgnoreNonExisting=*/false)))
      std::abort();
    if (Word == "hang")
      std::this_thread::sleep_for(std::chrono::hours(1));
    return Word.str();
  };
}

std::vector<TaskResult> run(StringRef Job, unsigned Count, unsigned Seconds = 600) {
  return cantFail(runInWorkers(Job, Job.count(' ') + 1, {Program, Count, Seconds}));
}

TEST(Workers, ACrashCostsOneTaskAtAnyCount) {
  for (const unsigned Count : {1, 2, 9}) {
    const std::vector<TaskResult> Results = run("a crash b crash c", Count);
    EXPECT_EQ(Results[0].Bytes + Results[2].Bytes + Results[4].Bytes, "abc");
    EXPECT_EQ(Results[0].Failure + Results[2].Failure + Results[4].Failure, "");
    EXPECT_TRUE(Results[1].Failure.starts_with("crashed")) << Results[1].Failure;
    EXPECT_TRUE(Results[3].Failure.starts_with("crashed")) << Results[3].Failure;
  }
}

TEST(Workers, AHangCostsOneTask) {
  const std::vector<TaskResult> Results = run("a hang b", 1, 2);
  EXPECT_EQ(Results[1].Failure, "took longer than the limit of 2 s");
  EXPECT_EQ(Results[0].Bytes + Results[2].Bytes, "ab");
}

TEST(Workers, AWorkerThatIsKilledOnceCostsNothing) {
  SmallString<128> Marker;
  ASSERT_FALSE(sys::fs::createUniqueFile("marker-%%%%%%", Marker));
  const std::vector<TaskResult> Results = run(("a die-while:" + Marker + " b").str(), 1);
  EXPECT_EQ(Results[1].Bytes, Marker.str().str());
  EXPECT_EQ(Results[2].Bytes, "b");
}

TEST(Workers, AProgramThatCannotStartIsAnError) {
  EXPECT_TRUE(toString(runInWorkers("a", 1, {"no-such-program", 1, 1}).takeError()).starts_with("cannot start"));
}

} // namespace

int main(int Count, char **Words) {
  if (Count > 1 && Words[1] == WorkerFlag)
    std::_Exit(serveAsWorker({Words + 2, Words + Count}, obey));
  Program = sys::fs::getMainExecutable(Words[0], &Program);
  testing::InitGoogleTest(&Count, Words);
  return RUN_ALL_TESTS();
}
