#pragma once

#include "judge/contest.hpp"
#include "semia/cases.hpp"

// The boards on which a submission is judged.
namespace blindfold::semia {

struct Board {
  Friends friends;
  std::vector<Cell> first_starts;  // Legal and distinct, the most telling first.
  bool exhaustive = false;         // Whether every other legal start follows them.
  judge::Pass pass = judge::Pass::Whole;
};

// A preview is a board's first so many starts: the four corners, and two regions.
inline constexpr int kPreviewStarts = 6;

// Of the first so many boards, one in sixteen is exhaustive and the rest have a start on each
// corner and edge and in each region. All later ones are exhaustive.
inline constexpr int kQuickBoards = 256;

Board board_number(Int index, Random& random, int friends);

// The case's own start comes first, and then every other.
Board whole_board(const Case& a_case);

// The starts of the board's pass, in the order to try them.
std::vector<Cell> starts_of(const Board& board);

}  // namespace blindfold::semia
