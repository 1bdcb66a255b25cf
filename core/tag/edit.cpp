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

bool has_tree(const Case& a_case, Cell cell) {
  return std::ranges::find(a_case.trees, cell) != a_case.trees.end();
}

}  // namespace

Case place_runner(Case a_case, Cell cell) {
  if (has_room_for_runner(a_case, cell)) a_case.runners.push_back({cell, Direction::Right});
  return a_case;
}

Case turn_runner(Case a_case, Cell cell) {
  if (Pose* runner = runner_on(a_case, cell)) {
    runner->facing = runner->facing == Direction::Right ? Direction::Down : Direction::Right;
  }
  return a_case;
}

Case move_runner(Case a_case, Cell from, Cell to) {
  Pose* runner = runner_on(a_case, from);
  if (runner && has_room_for_runner(a_case, to)) runner->cell = to;
  return a_case;
}

Case remove_runner(Case a_case, Cell cell) {
  std::erase_if(a_case.runners, [&](Pose runner) { return runner.cell == cell; });
  return a_case;
}

Case cycle_runner(Case a_case, Cell cell) {
  const Pose* runner = runner_on(a_case, cell);
  if (!runner) return place_runner(std::move(a_case), cell);
  if (runner->facing == Direction::Right) return turn_runner(std::move(a_case), cell);
  return remove_runner(std::move(a_case), cell);
}

Case place_tree(Case a_case, Cell cell) {
  if (on_grid(cell, a_case.size) && !has_tree(a_case, cell)) a_case.trees.push_back(cell);
  return a_case;
}

Case remove_tree(Case a_case, Cell cell) {
  std::erase(a_case.trees, cell);
  return a_case;
}

Case toggle_tree(Case a_case, Cell cell) {
  if (has_tree(a_case, cell)) return remove_tree(std::move(a_case), cell);
  return place_tree(std::move(a_case), cell);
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
