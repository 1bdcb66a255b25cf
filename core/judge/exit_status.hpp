#pragma once

#include <optional>
#include <string>

#include "common/verdict.hpp"

// How a run of a contestant's program ended. This is all that a way of running programs has to
// tell, and the verdict follows from it here.
namespace blindfold::judge {

struct Limits {
  Int milliseconds = 5000;  // Of processor time.
  Int megabytes = 1024;
};

// Bytes. A right answer to the largest test is under a third of this.
inline constexpr Int kLongestOutput = 16 << 20;

struct Usage {
  Int microseconds = 0;
  Int kilobytes = 0;
};

enum class Stop {
  Exited,  // By itself, with `code`.
  Crashed,
  OutOfTime,
  OutOfMemory,
  OutOfOutput,
  Stalled,    // It waits for a reply while the referee waits for its output.
  UsedFiles,  // It did input or output where the rules allow none.
};

struct ExitStatus {
  Stop stop = Stop::Exited;
  int code = 0;
  Usage usage;
  // Of a crash: a code of common/notes.json such as "crash.address", or else a few words.
  std::string cause;
  std::string errors;         // What it wrote to standard error, as an ErrorLog keeps it.
  std::string reopened_file;  // The first that it put in place of standard input or output.
};

// Nothing if the program ended well and within its limits.
std::optional<Outcome> fault_of(const ExitStatus& status, const Limits& limits);

}  // namespace blindfold::judge
