#include "expogo/strategies.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "expogo/view.hpp"

namespace blindfold::expogo {
namespace {

using Ways = std::map<std::pair<Int, Int>, std::string>;

// Breadth-first search: the shortest way to each point that at most `depth` jumps reach.
Ways search(int depth) {
  Ways shortest;
  Ways frontier{{{0, 0}, ""}};
  for (Int length = 1; depth > 0; --depth, length *= 2) {
    Ways next;
    for (const auto& [point, way] : frontier) {
      const auto [x, y] = point;
      next[{x, y + length}] = way + 'N';
      next[{x, y - length}] = way + 'S';
      next[{x + length, y}] = way + 'E';
      next[{x - length, y}] = way + 'W';
    }
    shortest.insert(next.begin(), next.end());
    frontier = std::move(next);
  }
  return shortest;
}

Round<Puzzle> played(Point target, std::string_view letters) {
  Round<Puzzle> round(target);
  for (const char letter : letters) EXPECT_TRUE(round.play({&letter, 1}));
  return round;
}

TEST(ExpogoStrategies, AgreeWithBreadthFirstSearchOnEverySmallTarget) {
  const Ways ways = search(8);
  for (Int x = -100; x <= 100; ++x) {
    for (Int y = -100; y <= 100; ++y) {
      if (x == 0 && y == 0) continue;
      const auto found = ways.find({x, y});
      const std::string way = found == ways.end() ? "IMPOSSIBLE" : found->second;
      ASSERT_EQ(fewest_jumps({x, y}).value_or(0), found == ways.end() ? 0 : way.size());
      for (const Strategy& strategy : kStrategies) {
        ASSERT_EQ(*solve_input(Puzzle::print({x, y}), strategy), "Case #1: " + way + '\n')
            << strategy.name << ' ' << x << ' ' << y;
      }
    }
  }
}

TEST(ExpogoStrategies, WinRandomAndAwkwardRoundsOfEveryLevelWithAReasonForEachStep) {
  Random random(1);
  for (int trial = 0; trial < 800; ++trial) {
    const int level = trial % 4;
    const Point target = random.coin() ? random_case(random, level) : awkward_case(random, level);
    ASSERT_NE(target, Point{});
    ASSERT_LE(std::max(std::abs(target.x), std::abs(target.y)), bound_of(level));
    for (const Strategy& strategy : kStrategies) {
      Round<Puzzle> round(target);
      round.solve(strategy);
      ASSERT_EQ(round.grader().outcome().value().verdict, Verdict::AC) << Puzzle::print(target);
      for (const Step& step : round.steps()) ASSERT_FALSE(step.reason.code.empty());
    }
  }
}

TEST(ExpogoStrategies, GreedySettlesTheLongestJumpFirstAndMakesItLast) {
  const std::vector<Advice> steps = solve({2, 3}, row_named(kStrategies, "greedy"));
  ASSERT_EQ(steps.size(), 7);
  EXPECT_EQ(steps[0].reason.numbers, (std::vector<Int>{5, 3, 7}));
  EXPECT_FALSE(steps[1].move);
  EXPECT_EQ(steps[1].reason.numbers, (std::vector<Int>{3, 4, 2, 3, 2, -1}));
  EXPECT_EQ(steps[1].reason.subject, "N");
  EXPECT_EQ(steps[6].move, Move{"N"});
}

TEST(ExpogoHint, GivesTheNextJumpOfTheShortestWay) {
  for (const Strategy& strategy : kStrategies) {
    EXPECT_EQ(played({2, 3}, "").hint(strategy).move, Move{"S"});
    EXPECT_EQ(played({2, 3}, "S").hint(strategy).move, Move{"E"});
    EXPECT_EQ(played({2, 3}, "SE").hint(strategy).move, Move{"N"});
    EXPECT_EQ(played({-1, 1}, "N").hint(strategy).move, Move{"IMPOSSIBLE"});
  }
}

TEST(ExpogoHint, SaysWhyTheRoundIsLost) {
  const Advice stranded = played({2, 3}, "N").hint(row_named(kStrategies, "parity"));
  EXPECT_FALSE(stranded.move);
  EXPECT_EQ(stranded.reason.code, "expogo.outOfReach");
  const Advice detour = played({1, 0}, "W").hint(row_named(kStrategies, "parity"));
  EXPECT_EQ(detour.reason.code, "expogo.detour");
  EXPECT_EQ(detour.reason.numbers, (std::vector<Int>{2, 1}));
}

TEST(ExpogoView, TellsADetourFromADeadEnd) {
  const View detour = view_of(played({1, 0}, "W"));
  EXPECT_EQ(detour.course, Course::Longer);
  EXPECT_EQ(detour.next_length, 2);
  EXPECT_EQ(detour.landings, (std::vector<Point>{{-1, 2}, {-1, -2}, {1, 0}, {-3, 0}}));
  EXPECT_EQ(view_of(played({2, 3}, "N")).course, Course::Lost);
}

TEST(ExpogoView, TheDiamondShrinksToNothingAndAlwaysHoldsThePointToReach) {
  for (const Strategy& strategy : kStrategies) {
    Round<Puzzle> round({37, -58});
    round.solve(strategy);
    Int radius = 127;
    for (int cursor = 0; cursor <= round.length(); ++cursor) {
      round.seek(cursor);
      const View view = view_of(round);
      const Point goal = view.settled.front();
      EXPECT_LE(view.reach.radius, radius);
      EXPECT_EQ(view.settled.back(), view.target);
      radius = view.reach.radius;
      EXPECT_EQ(radius == 0 ? std::vector{view.reach.centre} : points_in(view.reach, {goal, goal}),
                std::vector{goal});
    }
    EXPECT_EQ(radius, 0);
  }
}

TEST(ExpogoView, TheDiamondIsWhatTheRemainingJumpsReach) {
  std::vector<Point> expected;
  for (const auto& [point, way] : search(3)) {
    // After a first jump west, the next three are the first three at twice the size.
    const Point landing{2 * point.first - 1, 2 * point.second};
    if (landing.x >= -6 && landing.y <= 3) expected.push_back(landing);
  }
  const Diamond reach = view_of(played({9, 0}, "W")).reach;
  EXPECT_TRUE(std::ranges::is_permutation(points_in(reach, {{-6, -99}, {99, 3}}), expected));
}

TEST(ExpogoView, ATargetIsOfTheSmallestLevelOnOfferThatHoldsIt) {
  EXPECT_EQ(level_of({1, 0}), 0);
  EXPECT_EQ(level_of({9, -9}), 0);
  EXPECT_EQ(level_of({0, -10}), 2);
  EXPECT_EQ(level_of({-kFarthest, 3}), 3);
}

TEST(ExpogoView, TheDiamondsDoubleUntilOneHoldsEveryTarget) {
  const std::vector<Int> radii = diamond_radii();
  ASSERT_EQ(radii.size(), 31U);
  EXPECT_EQ(radii[2], 7);
  EXPECT_EQ(radii.back(), 2'147'483'647);
}

TEST(ExpogoView, TheCheckerboardCountsJumpsAndIsLeftOutWhenTooDense) {
  EXPECT_EQ(fewest_jumps_in({{-1, 0}, {3, 1}}),
            (std::vector<std::uint8_t>{1, 0, 1, 0, 2, 0, 1, 0, 2, 0}));
  const Window all{{-kFarthest, -kFarthest}, {kFarthest, kFarthest}};
  EXPECT_TRUE(fewest_jumps_in(all).empty());
  EXPECT_TRUE(points_in({{}, kFarthest, 1}, all).empty());
}

}  // namespace
}  // namespace blindfold::expogo
