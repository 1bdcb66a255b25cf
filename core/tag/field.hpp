#pragma once

#include <cstdint>

#include "tag/cases.hpp"

namespace blindfold::tag {

// What a runner who was close enough did in a turn. Runners are numbered from 0, in input order.
struct Flight {
  int runner = 0;
  Pose from;
  Pose to;

  bool turned_round() const { return from.facing != to.facing; }
  bool blocked() const { return from.cell == to.cell; }
};

// All that happened in one turn, phase by phase.
struct Turn {
  int number = 0;
  std::vector<Flight> flights;
  Pose seeker_from;
  Pose seeker_to;
  std::vector<int> caught;
  std::vector<int> hidden;  // In sight, but on a cell with a tree.
  int points = 0;
  int score = 0;  // So far.
};

// The game in progress. It keeps the runners by cell, so that a turn costs the same whether there
// are ten of them or ten thousand.
class Field {
 public:
  explicit Field(const Case& a_case);

  // The runners flee, the seeker steps ahead and turns to `facing`, and she looks. The cell ahead
  // of her must be on the grid.
  Turn play(Direction facing);

  int size() const { return size_; }
  Pose seeker() const { return seeker_; }
  int score() const { return score_; }
  // A runner who is caught keeps the pose in which that happened.
  const std::vector<Pose>& runners() const { return runners_; }
  bool is_caught(int runner) const { return next_on_cell_[runner] == kCaught; }

 private:
  static constexpr int kNobody = -1;
  static constexpr int kCaught = -2;

  std::vector<Flight> move_runners();
  void look(Turn& turn);
  void put(int runner);
  // Takes everyone off the cell.
  std::vector<int> lift(Cell cell);

  int size_;
  Pose seeker_;
  int turns_played_ = 0;
  int score_ = 0;
  std::vector<Pose> runners_;
  std::vector<std::uint8_t> has_tree_;
  // The runners on each cell are a linked list.
  std::vector<int> first_on_cell_;
  std::vector<int> next_on_cell_;
};

}  // namespace blindfold::tag
