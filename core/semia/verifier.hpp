#pragma once

#include <optional>

#include "semia/codebook.hpp"

namespace blindfold::semia {

enum class StartResult : std::uint8_t { kIllegal, kRight, kWrong, kUntried };

constexpr std::array<std::string_view, 4> names_of(StartResult /*any*/) {
  return {"illegal", "right", "wrong", "untried"};
}

// Where a start's result is in Survey::starts.
constexpr int start_index(Cell start) {
  return (start.row - kFirstStart) * kStartSide + start.column - kFirstStart;
}

// A start, and which of the equally near cells its Find gives.
struct Attempt {
  Cell start;
  int tie = 0;
};

// How a strategy fares on one board. A start is right only if it is right down every tie.
struct Survey {
  std::vector<StartResult> starts = std::vector<StartResult>(kStartSide * kStartSide);
  int legal = 0;
  int wrong = 0;
  int attempts = 0;
  int most_gets = 0;
  std::optional<Attempt> first_failure;
};

// Runs Semia's half of `codebook` on `grid`, from every legal start and down every tie.
Survey verify(const Codebook& codebook, const Friends& friends, const Grid& grid);

}  // namespace blindfold::semia
