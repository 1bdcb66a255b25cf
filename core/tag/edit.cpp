#include "tag/edit.hpp"

#include <algorithm>

namespace blindfold::tag {
namespace {

Pose* runner_on(Case& a_case, Cell cell) {
  const auto found = std::ranges::find(a_case.runners, cell, &Pose::cell);
  return found == a_case.runners.end() ? nullptr : &*found;
}

bool has_room_for_runner(Case& a_case, Cell cell) {
  return on_grid(cell, a_case.size) && cell != centre_of(a_case.size) && !runner_on(a_case, cell);
}

}  // namespace

Case cycle_runner(Case a_case, Cell cell) {
  Pose* runner = runner_on(a_case, cell);
  if (has_room_for_runner(a_case, cell)) {
    a_case.runners.push_back({cell, Direction::Right});
  } else if (runner && runner->facing == Direction::Right) {
    runner->facing = Direction::Down;
  } else {
    std::erase(a_case.runners, Pose{cell, Direction::Down});
  }
  return a_case;
}

Case move_runner(Case a_case, Cell from, Cell to) {
  Pose* runner = runner_on(a_case, from);
  if (runner && has_room_for_runner(a_case, to)) runner->cell = to;
  return a_case;
}

Case toggle_tree(Case a_case, Cell cell) {
  const bool felled = std::erase(a_case.trees, cell) > 0;
  if (!felled && on_grid(cell, a_case.size)) a_case.trees.push_back(cell);
  return a_case;
}

Case with_size(Case a_case, int size) {
  size = std::clamp(size | 1, kSmallestGrid, kLargestGrid);
  const int shift = (size - a_case.size) / 2;
  const auto shifted = [&](Cell cell) { return Cell{cell.row + shift, cell.column + shift}; };
  for (Pose& runner : a_case.runners) runner.cell = shifted(runner.cell);
  for (Cell& tree : a_case.trees) tree = shifted(tree);
  std::erase_if(a_case.runners, [&](Pose runner) { return !on_grid(runner.cell, size); });
  std::erase_if(a_case.trees, [&](Cell tree) { return !on_grid(tree, size); });
  a_case.size = size;
  return a_case;
}

Case with_turns(Case a_case, int turns) {
  a_case.turns = std::clamp(turns, 1, kMostTurns);
  return a_case;
}

}  // namespace blindfold::tag
