#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lifelint {

/// A byte offset in a file's UTF-8 text.
struct Location {
  std::string File;
  uint32_t Offset = 0;
  friend auto operator<=>(const Location &, const Location &) = default;
};

struct Note {
  Location Where;
  std::string Message;
};

/// Replaces Length bytes. Text already has the file's indentation and line ends.
struct Edit {
  Location Where;
  uint32_t Length = 0;
  std::string Text;
};

/// One warning, as a check words it.
struct Finding {
  std::string Check; ///< "lifecycle-missing-shutdown"
  Location Where;
  std::string Message;
  std::string Subject; ///< What it is about, in words that outlive edits elsewhere: "ABeacon::Pulse".
  std::vector<Note> Notes;
  std::vector<Edit> Fix; ///< All of them or none.
  bool NeedsStrictMode = false;
  std::vector<std::string> SupersededBy; ///< Dropped where one of these checks is on: it reports the same mistake.
};

} // namespace lifelint
