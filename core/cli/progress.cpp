#include "cli/progress.hpp"

#include <unistd.h>

#include <cstdio>

#include "cli/english.hpp"

namespace blindfold::cli {

void Progress::show(std::string_view text) const {
  if (isatty(STDERR_FILENO) == 0) return;
  std::fprintf(stderr, "\r%s\033[K", std::string(text).c_str());
}

void Progress::show(const judge::Standing& standing, const judge::Limits& limits) const {
  const auto& [cases, planned_cases, activity, seconds] = standing;
  std::string line = std::to_string(cases) + " of " + std::to_string(planned_cases) + " cases · " +
                     english(activity);
  if (seconds > 0) {
    line +=
        " · " + english(Note("judge.runningFor", {seconds, (limits.milliseconds + 999) / 1000}));
  }
  show(line);
}

}  // namespace blindfold::cli
