#pragma once

#include <functional>

#include "semia/referee.hpp"

// For the tests and the fuzzer.
namespace blindfold::semia {

inline constexpr Cell kHideout{100, 100};

// All nine friends are on the hideout, each cell holds its quadrant, and two corners hold a 24. The
// program finds one of those and reads its own cell. It crashes from (50, 52), and errs where
// `errs` says so, given its start and what it found. It is recorded from that many starts.
inline std::string hideout_recording(const std::function<bool(Cell, Offset)>& errs,
                                     int starts = kStartSide * kStartSide) {
  std::vector<std::vector<int>> rows(kSide, std::vector<int>(kSide));
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const bool below = kHideout.row > row;
      rows[row][column] = kHideout.column > column ? (below ? 1 : 2) : (below ? 4 : 3);
    }
  }
  rows[0][0] = rows[0][120] = 24;
  Referee referee({whole_board({Friends(9, kHideout), {70, 80}})}, Contest::limits);
  referee.record();
  referee.take_grid(rows, {});
  while (referee.wants_start() && referee.start_number() < starts) {
    const Cell start = referee.starts()[referee.start_number()];
    const bool wrong = errs(start, *referee.find(24));
    const std::vector<Int> answer(9, *referee.get(0, 0) + (wrong ? 1 : 0));
    referee.end_start(answer, {start == Cell{50, 52} ? judge::Stop::Crashed : judge::Stop::Exited});
  }
  return referee.recording();
}

}  // namespace blindfold::semia
