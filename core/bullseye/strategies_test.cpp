#include "bullseye/strategies.hpp"

#include <gtest/gtest.h>

#include "bullseye/testing.hpp"

namespace blindfold::bullseye {
namespace {

// The darts that it took, or more than are allowed.
int darts_to_win(const Case& a_case, const Strategy& strategy,
                 const std::vector<Throw>& opening = {}) {
  const Grader grader = played_out(a_case, strategy, opening);
  if (grader.outcome()->verdict != Verdict::AC) return kMostDarts + 1;
  return static_cast<int>(grader.throws().size());
}

TEST(Halving, NeedsAtMostEightDartsOnEveryBoardOfSetOne) {
  for (const Board& board : boards_agreeing(kLevels[0], {})) {
    EXPECT_LE(darts_to_win({kLevels[0], board}, row_named(kStrategies, "halving")), 8);
  }
}

TEST(Halving, NeedsAtMostFifteenDartsOnSetTwo) {
  for (const Case& a_case : some_cases(kLevels[1], 500)) {
    EXPECT_LE(darts_to_win(a_case, row_named(kStrategies, "halving")), 15) << print(a_case);
  }
}

TEST(Halving, NeedsAtMost89DartsOnAverageAnd92AtWorstOnSetThree) {
  int total = 0;
  for (const Case& a_case : some_cases(kLevels[2], 200)) {
    const int darts = darts_to_win(a_case, row_named(kStrategies, "halving"));
    EXPECT_LE(darts, 92) << print(a_case);
    total += darts;
  }
  EXPECT_LE(total, 89 * 200);
}

TEST(Halving, FinishesAPlayersWildOpening) {
  Random random(1);
  for (const Limits& limits : {kLevels[1], kLevels[2], kLevels[5], Limits{300, 1000, 1000},
                               Limits{400'000'000, 400'000'000}}) {
    for (const Case& a_case : some_cases(limits, 40)) {
      const int wild = random.pick(std::array{1, 2, 3, 5, 10, 200});
      const std::vector<Throw> opening = wild_throws(random, a_case, wild);
      EXPECT_LE(darts_to_win(a_case, row_named(kStrategies, "halving"), opening), wild + 92)
          << print(a_case);
    }
  }
}

TEST(Halving, TriesTheLastCentresOutright) {
  const auto thrower = row_named(kStrategies, "halving").start({7, 7, 8});
  thrower->hear({8, 1}, Reply::Hit);
  const Aim aim = thrower->next();
  EXPECT_EQ(aim.dart, (Point{1, 1}));
  EXPECT_EQ(aim.reason.code, "bullseye.halving.centre");
}

TEST(Halving, SaysSoWhenNoBoardFitsTheReplies) {
  const auto thrower = row_named(kStrategies, "halving").start(kLevels[0]);
  thrower->hear({0, 0}, Reply::Miss);
  EXPECT_EQ(thrower->next().reason.code, "bullseye.halving.contradiction");
}

TEST(Chords, WinsEveryLevelWithin260Darts) {
  for (const Limits& limits : kLevels) {
    for (const Case& a_case : some_cases(limits, 20)) {
      EXPECT_LE(darts_to_win(a_case, row_named(kStrategies, "chords")), 260) << print(a_case);
    }
  }
}

TEST(Chords, NeverRepeatsAPlayersDart) {
  const auto thrower = row_named(kStrategies, "chords").start(kLevels[2]);
  thrower->hear({-800'000'000, -kContestWall}, Reply::Miss);
  thrower->hear({-kContestWall, -kContestWall}, Reply::Miss);
  EXPECT_EQ(thrower->next().dart, (Point{-600'000'000, -kContestWall}));
}

TEST(Strategies, WinEveryBoardOfATinyWall) {
  for (const Strategy& strategy : kStrategies) {
    for (const Limits& limits : {Limits{1, 1, 1}, Limits{1, 2, 2}, Limits{1, 5, 5}}) {
      for (const Board& board : boards_agreeing(limits, {})) {
        EXPECT_LE(darts_to_win({limits, board}, strategy), kMostDarts) << strategy.name;
      }
    }
  }
}

TEST(Strategies, RunOutOfDartsOnANeedleInAHaystack) {
  for (const Strategy& strategy : kStrategies) {
    const Grader grader = played_out({{1, 1}, {{123'456'789, 42}, 1}}, strategy);
    EXPECT_EQ(grader.outcome()->reason.code, "bullseye.outOfDarts") << strategy.name;
  }
}

TEST(Strategies, GoOnThrowingWhenEveryPointOfTheWallHasMissed) {
  for (const Strategy& strategy : kStrategies) {
    for (const Limits& limits : {Limits{1, 1, 1}, Limits{5, 5, 8}}) {
      const auto thrower = strategy.start(limits);
      for (Int x = -limits.wall; x <= limits.wall; ++x) {
        for (Int y = -limits.wall; y <= limits.wall; ++y) thrower->hear({x, y}, Reply::Miss);
      }
      EXPECT_TRUE(within(thrower->next().dart, limits.wall)) << strategy.name;
    }
  }
}

TEST(Strategies, StayOnTheWallWhateverTheyAreTold) {
  Random random(2);
  for (const Strategy& strategy : kStrategies) {
    for (const Limits& limits : kLevels) {
      const auto thrower = strategy.start(limits);
      for (int darts = 0; darts < kMostDarts; ++darts) {
        const Point dart = thrower->next().dart;
        ASSERT_TRUE(within(dart, limits.wall)) << strategy.name;
        thrower->hear(dart, random.coin() ? Reply::Hit : Reply::Miss);
      }
    }
  }
}

}  // namespace
}  // namespace blindfold::bullseye
