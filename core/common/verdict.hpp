#pragma once

#include <array>
#include <string_view>

#include "common/note.hpp"

namespace blindfold {

enum class Verdict { AC, WA, TLE, MLE, OLE, RTE, CE };

constexpr std::array<std::string_view, 7> names_of(Verdict /*any*/) {
  return {"AC", "WA", "TLE", "MLE", "OLE", "RTE", "CE"};
}

constexpr std::string_view name_of(Verdict verdict) {
  return names_of(verdict)[static_cast<int>(verdict)];
}

// How a round ended, and why.
struct Outcome {
  Verdict verdict = Verdict::AC;
  Note reason;

  bool operator==(const Outcome&) const = default;
};

// How somebody's program failed, where its moves do not say: a crash, a limit or bad output.
struct RunResult {
  Outcome outcome;
  std::string output;  // The start of what it printed for the case.
  std::string error;   // Its last words on standard error, if it died.

  bool operator==(const RunResult&) const = default;
};

}  // namespace blindfold
