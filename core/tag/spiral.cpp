#include "tag/spiral.hpp"

namespace blindfold::tag {

// Up 1, right 1, down 2, left 2, up 3, … The last leg would leave the grid, and is cut at (1, 1).
Spiral::Spiral(int size) : size_(size) {
  Direction direction = Direction::Up;
  for (int leg = 0; leg < 2 * size - 1; ++leg) {
    outward_.insert(outward_.end(), leg / 2 + 1, direction);
    direction = clockwise(direction);
  }
  outward_.pop_back();
}

// The way back is the way out, read from its end with each step reversed. Facing the next step,
// and not the last, is what makes her turn at once on a corner and at either end.
Direction Spiral::facing_after(int turn) const {
  const int step = turn % (2 * length());
  return step < length() ? outward_[step] : opposite(outward_[2 * length() - 1 - step]);
}

std::vector<Cell> Spiral::path() const {
  std::vector<Cell> cells{centre_of(size_)};
  for (const Direction direction : outward_) cells.push_back(ahead({cells.back(), direction}));
  return cells;
}

std::vector<Turn> spiral_turns(const Case& a_case) {
  const Spiral spiral(a_case.size);
  Field field(a_case);
  std::vector<Turn> turns;
  turns.reserve(a_case.turns);
  for (int turn = 1; turn <= a_case.turns; ++turn) {
    turns.push_back(field.play(spiral.facing_after(turn)));
  }
  return turns;
}

int spiral_score(const Case& a_case) { return spiral_turns(a_case).back().score; }

}  // namespace blindfold::tag
