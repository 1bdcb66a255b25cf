#pragma once

#include <vector>

#include "tag/field.hpp"

namespace blindfold::tag {

// The contest's seeker: clockwise out from the centre to (1, 1), back the same way, and out again.
class Spiral {
 public:
  explicit Spiral(int size);

  // Where she faces after her step in that turn, which is where she steps in the next.
  Direction facing_after(int turn) const;

  // Every cell, from the centre to (1, 1).
  std::vector<Cell> path() const;

  // The number of steps from one end to the other.
  int length() const { return static_cast<int>(outward_.size()); }

 private:
  int size_;
  std::vector<Direction> outward_;
};

// The whole game as the contest plays it.
std::vector<Turn> spiral_turns(const Case& a_case);
int spiral_score(const Case& a_case);

}  // namespace blindfold::tag
