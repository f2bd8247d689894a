#pragma once

#include "Project/Project.h"
#include "Source/SourceFile.h"

namespace lifelint {

/// The macros that a `.Build.cs` defines in every build, as "NAME" or "NAME=VALUE". A macro that depends on the
/// platform or on a setting is left out, so that the code which tests it counts as unseen.
struct ModuleDefines {
  std::vector<std::string> Public;
  std::vector<std::string> Private;
  std::vector<std::string> Conditional; ///< Names only.
};

/// A null character must follow Rules.
ModuleDefines readDefines(llvm::StringRef Rules);

/// What each module's code sees: its own macros, and the public ones on which all modules agree. One more entry, the
/// last, is for files outside any module.
std::vector<std::vector<std::string>> definesOfModules(const Project &Layout, SourceCache &Sources);

} // namespace lifelint
