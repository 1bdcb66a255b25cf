#pragma once

#include <memory>
#include <span>

#include "cli/arguments.hpp"
#include "judge/posix/system.hpp"
#include "judge/solution.hpp"

namespace blindfold::cli {

// A report, with how long the judging took once any compiling was done.
struct Judgement {
  judge::Report report;
  double seconds = 0;
};

// A recording, and the verdict on the program that it is of.
struct Recorded {
  std::string text;
  Outcome outcome;
};

// What the command can do with one puzzle. Each throws judge::Refusal on bad input.
struct Commands {
  std::string_view name;
  std::span<const std::string_view> strategies;
  std::string (*generate)(const Arguments&);
  std::unique_ptr<judge::Solution> (*solution)(const Arguments&);
  Judgement (*judge)(const Arguments&);
  Recorded (*record)(const Arguments&);
};

std::span<const Commands> puzzles();

}  // namespace blindfold::cli
