#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/verdict.hpp"
#include "judge/exit_status.hpp"

namespace blindfold::judge {

// Something that a puzzle counts, such as darts or starts.
struct Metric {
  enum class Kind { Total, Most, MeanPerCase };

  std::string_view name;
  Kind kind = Kind::Total;
  Int value = 0;  // For a mean, the total.
};

// What a program got right.
struct Coverage {
  Int cases = 0;
  Int microseconds = 0;  // In all.
  Usage peak;            // Of one run.
  std::vector<Metric> metrics;

  void add(const Coverage& more);
  // Zero if nothing of that name was counted.
  Int operator[](std::string_view name) const;
};

// Some consecutive cases of a test.
struct Part {
  int first = 0;
  int count = 0;

  auto operator<=>(const Part&) const = default;
};

// What a referee makes of one test.
struct TestResult {
  Outcome outcome;
  Coverage coverage;

  std::vector<Note> remarks;  // What else is worth saying, after the reason.

  // The rest is for a failure.
  std::string input;    // In the contest's format.
  std::string state;    // The share code that replays it. Empty if the failing case is not known.
  std::string errors;   // What the program wrote to standard error, or the compiler's complaint.
  int case_number = 0;  // Within its run, from 1, if that had several.
  // Parts of the test that may show the same fault when run alone, in the order to try them.
  std::vector<Part> suspects;
  // The case is the one at fault only if none of the suspects fails.
  bool presumed = false;

  // Keeps what the way in which a failing program ended adds to its verdict.
  void note_exit(const ExitStatus& status);
  bool failed() const { return outcome.verdict != Verdict::AC; }
};

// The verdict on a program. Its coverage is that of all the tests before the first failure.
struct Report : TestResult {
  int failing_set = 0;           // Zero for the user's own input.
  std::map<int, Coverage> sets;  // By test set, likewise.
  int set_count = 1;             // How many test sets the contest has.
  Int planned_cases = 0;
  bool out_of_time = false;  // The time budget ended the run before the plan did.
};

// The report on a source that did not compile.
Report compile_error(std::string diagnostics);

}  // namespace blindfold::judge
