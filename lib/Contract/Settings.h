#pragma once

#include "Contract/Contract.h"
#include "llvm/Support/VersionTuple.h"

namespace lifelint {

/// What holds for a project: its `.lifelint.yaml`, completed from its descriptor.
struct Settings {
  std::vector<Contract> Contracts; ///< The built-in one included.
  std::vector<std::string> Exclude;
  std::vector<std::string> Defines; ///< "NAME" or "NAME=VALUE".
  llvm::VersionTuple EngineVersion; ///< Empty where it is unknown.
};

} // namespace lifelint
