#pragma once

#include "semia/cases.hpp"

// The boards on which a submission is judged.
namespace blindfold::semia {

struct Board {
  Friends friends;
  std::vector<Cell> first_starts;  // Legal and distinct.
  bool exhaustive = false;         // Whether every other legal start follows them.
};

// Of the first so many boards, one in sixteen is exhaustive and the rest have a start in each
// region, so that a slow solution still meets every kind of board. All later ones are exhaustive.
inline constexpr int kQuickBoards = 256;

Board board_number(Int index, Random& random, int friends);

// The starts to try, in order.
std::vector<Cell> starts_of(const Board& board);

}  // namespace blindfold::semia
