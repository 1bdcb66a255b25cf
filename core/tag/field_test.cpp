#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tag/format.hpp"
#include "tag/spiral.hpp"

namespace blindfold::tag {
namespace {

// The statement, word for word. It shares no code with Field or Spiral.
struct Literal {
  struct Walker {
    int row, column, down, right;
    bool caught = false;
  };

  explicit Literal(const Case& a_case) : n(a_case.size), seeker{n / 2 + 1, n / 2 + 1, -1, 0} {
    for (const auto [cell, facing] : a_case.runners) {
      const int right = facing == Direction::Right ? 1 : 0;
      runners.push_back({cell.row, cell.column, 1 - right, right});
    }
    for (const Cell tree : a_case.trees) trees.emplace(tree.row, tree.column);
    // From (1, 1) inward: straight on, and left at the edge or a cell already walked.
    std::set<std::pair<int, int>> walked;
    for (Walker at{1, 1, 1, 0}; std::ssize(path) < n * n;
         at.row += at.down, at.column += at.right) {
      path.emplace_back(at.row, at.column);
      walked.insert(path.back());
      if (faces_off(at) || walked.contains({at.row + at.down, at.column + at.right})) {
        at = {at.row, at.column, -at.right, at.down};
      }
    }
    place = n * n - 1;
  }

  bool faces_off(const Walker& walker) const {
    const int row = walker.row + walker.down;
    const int column = walker.column + walker.right;
    return row < 1 || row > n || column < 1 || column > n;
  }

  void move_runner(Walker& runner) const {
    if (std::abs(runner.row - seeker.row) + std::abs(runner.column - seeker.column) > 3) return;
    if (faces_off(runner)) runner = {runner.row, runner.column, -runner.down, -runner.right};
    if (runner.row + runner.down == seeker.row && runner.column + runner.right == seeker.column) {
      return;
    }
    runner.row += runner.down;
    runner.column += runner.right;
  }

  void move_seeker() {
    place += heading;
    if (place == 0 || place == n * n - 1) heading = -heading;
    const auto [row, column] = path[place];
    seeker = {row, column, path[place + heading].first - row,
              path[place + heading].second - column};
  }

  void play(int turn) {
    for (Walker& runner : runners) {
      if (!runner.caught) move_runner(runner);
    }
    move_seeker();
    for (int far = 0; far < 3; ++far) {
      const int row = seeker.row + far * seeker.down;
      const int column = seeker.column + far * seeker.right;
      if (trees.contains({row, column})) continue;
      for (Walker& runner : runners) {
        if (runner.caught || runner.row != row || runner.column != column) continue;
        runner.caught = true;
        score += turn;
      }
    }
  }

  int n;
  Walker seeker;
  std::vector<Walker> runners;
  std::set<std::pair<int, int>> trees;
  std::vector<std::pair<int, int>> path;
  int place = 0;
  int heading = -1;
  int score = 0;
};

bool same(Pose pose, const Literal::Walker& walker) {
  return pose.cell == Cell{walker.row, walker.column} &&
         ahead(pose) == Cell{walker.row + walker.down, walker.column + walker.right};
}

// How often the cases met what solutions get wrong.
struct Coverage {
  int caught_at_corner = 0;
  int caught_after_centre = 0;
  int caught_stacked = 0;
};

void expect_agreement(const Case& a_case, Coverage& coverage) {
  Literal literal(a_case);
  Field field(a_case);
  const Spiral spiral(a_case.size);
  for (int number = 1; number <= a_case.turns; ++number) {
    literal.play(number);
    const Turn turn = field.play(spiral.facing_after(number));
    bool agrees = field.score() == literal.score && same(field.seeker(), literal.seeker);
    for (int runner = 0; runner < std::ssize(literal.runners); ++runner) {
      agrees = agrees && same(field.runners()[runner], literal.runners[runner]) &&
               field.is_caught(runner) == literal.runners[runner].caught;
    }
    ASSERT_TRUE(agrees) << "turn " << number << " of\n" << print_input(a_case);
    if (turn.caught.empty()) continue;
    coverage.caught_at_corner += field.seeker().cell == Cell{1, 1} ? 1 : 0;
    coverage.caught_after_centre += number > 2 * spiral.length() ? 1 : 0;
    coverage.caught_stacked += turn.caught.size() > 3 ? 1 : 0;
  }
  EXPECT_EQ(spiral_score(a_case), literal.score);
}

TEST(TagField, AgreesWithALiteralSimulationAfterEveryTurn) {
  Random random(1);
  Coverage coverage;
  for (int trial = 0; trial < 2000 && !HasFailure(); ++trial) {
    const Case a_case = trial % 3 == 0 ? random_case(random, trial % 4) : awkward_case(random);
    ASSERT_EQ(*parse_input(print_input(a_case)), a_case);
    expect_agreement(a_case, coverage);
  }
  EXPECT_GE(coverage.caught_at_corner, 20);
  EXPECT_GE(coverage.caught_after_centre, 20);
  EXPECT_GE(coverage.caught_stacked, 20);
}

TEST(TagField, AgreesWithALiteralSimulationOnTheLargestInput) {
  Random random(2);
  Case a_case{99, 100};
  for (const Cell cell : Spiral(99).path()) {
    const Direction facing = random.coin() ? Direction::Right : Direction::Down;
    if (cell != Cell{50, 50}) a_case.runners.push_back({cell, facing});
    if (random.coin()) a_case.trees.push_back(cell);
  }
  ASSERT_EQ(parse_input(print_input(a_case))->runners.size(), 9800);
  Coverage coverage;
  expect_agreement(a_case, coverage);
}

TEST(TagSpiral, TurnsRoundAtOnceAtTheCornerAndAtTheCentre) {
  const std::vector<Turn> turns = spiral_turns({5, 49});
  EXPECT_EQ(turns[0].seeker_to, (Pose{{2, 3}, Direction::Right}));
  EXPECT_EQ(turns[23].seeker_to, (Pose{{1, 1}, Direction::Down}));
  EXPECT_EQ(turns[47].seeker_to, (Pose{{3, 3}, Direction::Up}));
  EXPECT_EQ(turns[48].seeker_to, turns[0].seeker_to);
}

}  // namespace
}  // namespace blindfold::tag
