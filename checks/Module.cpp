#include "checks/Module.h"
#include "checks/LifecycleCheck.h"
#include "clang-tidy/ClangTidyModule.h"

using namespace clang;

namespace lifelint {

#define CHECK(Name, Factory) CheckFactory Factory();
#include "checks/Checks.def"
#undef CHECK

namespace {

struct Registration {
  StringRef Name;
  CheckFactory Create;
};

std::vector<Registration> registrations() {
  return {
#define CHECK(Name, Factory) {Name, Factory()},
#include "checks/Checks.def"
#undef CHECK
  };
}

class LifecycleModule final : public tidy::ClangTidyModule {
public:
  void addCheckFactories(tidy::ClangTidyCheckFactories &Factories) override {
    for (const Registration &Check : registrations())
      Factories.registerCheckFactory(Check.Name, Check.Create);
  }

  /// Whoever loads the module wants the checks, so they start on.
  tidy::ClangTidyOptions getModuleOptions() override { return {.Checks = "lifecycle-*"}; }
};

const tidy::ClangTidyModuleRegistry::Add<LifecycleModule> Module("lifecycle-module",
                                                                 "Adds checks of Unreal Engine object lifecycles.");

} // namespace

std::vector<StringRef> checkNames() {
  std::vector<StringRef> Names;
  for (const Registration &Check : registrations())
    Names.push_back(Check.Name);
  return Names;
}

std::vector<Finding> runChecks(const Program &Code, tidy::ClangTidyContext &Context,
                               llvm::function_ref<bool(StringRef)> IsWanted) {
  std::vector<Finding> Findings;
  for (const Registration &Check : registrations())
    if (IsWanted(Check.Name))
      llvm::move(Check.Create(Check.Name, &Context)->findingsIn(Code), std::back_inserter(Findings));
  return Findings;
}

} // namespace lifelint
