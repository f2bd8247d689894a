#pragma once

namespace lifelint {

class Analysis;

/// The findings that are not shown, and why.
struct Hidden {
  unsigned Fixed = 0;
  unsigned Baselined = 0;
  unsigned Earlier = 0; ///< Already there at the revision that is compared with.
  unsigned Stale = 0;   ///< Baseline entries that match no finding.
};

/// Prints the warnings, the errors and the closing counts to standard error.
void printSummary(const Analysis &Done, const Hidden &Known);

} // namespace lifelint
