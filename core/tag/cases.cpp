#include "tag/cases.hpp"

#include <algorithm>

#include "tag/spiral.hpp"

namespace blindfold::tag {
namespace {

// What the first line of an input says.
struct Shape {
  int size;
  int runners;
  int trees;
  int turns;
};

constexpr std::array<Shape, kHighestLevel> kLevels{{{5, 6, 2, 8},
                                                    {7, 14, 6, 20},
                                                    {15, 60, 30, 60},
                                                    {41, 500, 250, kMostTurns},
                                                    {kLargestGrid, 4000, 2000, kMostTurns}}};

// Every choice of `count` cells is as likely as any other, and they come in random order.
std::vector<Cell> distinct_cells(Random& random, int size, int count, Cell barred = {}) {
  std::vector<Cell> cells;
  for (int row = 1; row <= size; ++row) {
    for (int column = 1; column <= size; ++column) {
      if (Cell{row, column} != barred) cells.push_back({row, column});
    }
  }
  for (int index = 0; index < count; ++index) {
    std::swap(cells[index], cells[random.between<Int>(index, std::ssize(cells) - 1)]);
  }
  cells.resize(count);
  return cells;
}

Case scatter(Random& random, Shape shape) {
  Case a_case{shape.size, shape.turns};
  for (const Cell cell : distinct_cells(random, shape.size, shape.runners, centre_of(shape.size))) {
    a_case.runners.push_back({cell, random.coin() ? Direction::Right : Direction::Down});
  }
  a_case.trees = distinct_cells(random, shape.size, shape.trees);
  return a_case;
}

// Chance seldom leaves a runner in sight as the seeker turns round on (1, 1), so a solution that
// turns late could pass. Here one is caught just then, in the only clearing of a forest.
Case caught_on_turning_round(Random& random) {
  const int size = random.pick(std::array{5, 7, 9});
  const int cells = size * size;
  while (true) {
    Case a_case = scatter(random, {size, cells / 2, cells, cells - 1});
    std::erase(a_case.trees, Cell{kSight, 1});
    if (spiral_turns(a_case).back().points > 0) return a_case;
  }
}

}  // namespace

int level_of(const Case& a_case) {
  const auto index = std::ranges::find(kLevels, a_case.size, &Shape::size) - kLevels.begin();
  return index < kHighestLevel ? static_cast<int>(index) + 1 : 0;
}

Case random_case(Random& random, int level) {
  while (true) {
    Case a_case = scatter(random, kLevels[std::max(level, 1) - 1]);
    if (spiral_score(a_case) > 0) return a_case;
  }
}

Case awkward_case(Random& random) {
  if (random.between(1, 8) == 1) return caught_on_turning_round(random);
  const int size =
      random.between(1, 40) == 1 ? kLargestGrid : random.pick(std::array{5, 5, 5, 7, 7, 9, 11});
  const int cells = size * size;
  const int any = random.between(1, cells - 1);
  const int runners = random.pick(std::array{1, any, any, cells - 1, cells - 1});
  // Runners outlive the first lap only in a thick forest.
  const int trees =
      random.pick(std::array{1, cells / 3, cells / 2, cells - size, cells - 1, cells});
  const int to_corner = cells - 1;
  const int turns = random.pick(
      std::array{random.between(1, kMostTurns), to_corner, 2 * to_corner, kMostTurns, kMostTurns});
  return scatter(random, {size, runners, trees, std::min(turns, kMostTurns)});
}

}  // namespace blindfold::tag
