#include "cli/progress.hpp"

#include <unistd.h>

#include <cstdio>

namespace blindfold::cli {

void Progress::show(std::string_view text) const {
  if (isatty(STDERR_FILENO) == 0) return;
  std::fprintf(stderr, "\r%s\033[K", std::string(text).c_str());
}

void Progress::show(const judge::Report& so_far) const {
  if (so_far.failed()) return show("Narrowing down a failure…");
  constexpr Int kWidth = 20;
  const Int filled = kWidth * so_far.coverage.cases / so_far.planned_cases;
  show("Judging [" + std::string(filled, '#') + std::string(kWidth - filled, '.') + "] " +
       std::to_string(so_far.coverage.cases) + " of " + std::to_string(so_far.planned_cases) +
       " cases");
}

}  // namespace blindfold::cli
