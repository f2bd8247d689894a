#pragma once

#include "Engine.h"
#include "Model/Reflection.h"
#include "Model/Session.h"

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <utility>

/// Runs a game for one test, and fails the test on any ensure or log line that it did not ask about.
class RuntimeTest : public testing::Test {
public:
  /// Adds a word to what takeEvents returns.
  static void note(const std::string &Event) { Events += (Events.empty() ? "" : " ") + Event; }

protected:
  RuntimeTest() { restart({}); }
  void TearDown() override {
    Session.reset();
    EXPECT_EQ(takeDiagnostics(), "");
  }

  void restart(const UE::Model::FSessionSettings &Settings) {
    Session.emplace(Settings);
    Events.clear();
  }
  UWorld *world() const { return Session->GetWorld(); }
  static void collect() { CollectGarbage(GARBAGE_COLLECTION_KEEPFLAGS); }
  static std::string takeEvents() { return std::exchange(Events, ""); }
  /// One line for each, as `Category: text`.
  static std::string takeDiagnostics() {
    std::string Lines;
    for (const UE::Model::FDiagnostic &Diagnostic : std::exchange(UE::Model::Diagnostics(), {}))
      Lines += *(Diagnostic.Category + ": " + Diagnostic.Text + "\n");
    return Lines;
  }

  std::optional<UE::Model::FSession> Session;

private:
  static inline std::string Events;
};
