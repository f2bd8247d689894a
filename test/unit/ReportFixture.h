#pragma once

#include "Report/Finding.h"
#include "Source/SourceFile.h"
#include "llvm/Support/FileSystem.h"
#include "gtest/gtest.h"

namespace lifelint {

/// A folder of real files that lasts for one test.
class ReportFixture : public testing::Test {
protected:
  void SetUp() override { ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("lifelint-report", Root)); }
  void TearDown() override { EXPECT_FALSE(llvm::sys::fs::remove_directories(Root)); }

  std::string path(llvm::StringRef Name) const { return (Root + "/" + Name).str(); }

  /// Also starts a new run's view of the files.
  void save(llvm::StringRef Name, llvm::StringRef Bytes) {
    std::error_code Failure;
    llvm::raw_fd_ostream(path(Name), Failure) << Bytes;
    ASSERT_FALSE(Failure);
    Sources = SourceCache();
  }

  std::string load(llvm::StringRef Name) const { return (*llvm::MemoryBuffer::getFile(path(Name)))->getBuffer().str(); }

  /// Where Code first stands in the file.
  Location at(llvm::StringRef Name, llvm::StringRef Code) {
    size_t Offset = Sources.text(path(Name)).find(Code);
    EXPECT_NE(Offset, llvm::StringRef::npos) << Code.str();
    return {path(Name), static_cast<uint32_t>(Offset)};
  }

  Finding findingAt(llvm::StringRef Name, llvm::StringRef Code) {
    return {.Check = "lifecycle-dangling-callback",
            .Where = at(Name, Code),
            .Message = "it outlives 'this'",
            .Subject = "AMine::Arm"};
  }

  llvm::SmallString<128> Root;
  SourceCache Sources;
};

} // namespace lifelint
