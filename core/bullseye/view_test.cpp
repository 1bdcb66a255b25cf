#include "bullseye/view.hpp"

#include <gtest/gtest.h>

#include <numbers>
#include <set>

#include "bullseye/testing.hpp"

namespace blindfold::bullseye {
namespace {

const Case kSmall{{5, 5, 8}, {{1, -2}, 5}};

bool shows(const Box& box, Point point) {
  const Vec at = vec_of(point);
  return box.low.x <= at.x && at.x <= box.high.x && box.low.y <= at.y && at.y <= box.high.y;
}

TEST(BullseyeView, HidesTheBoardUntilTheVerdict) {
  Grader grader(kSmall);
  grader.throw_at({8, 8});
  EXPECT_EQ(darts_left(grader), 299);
  EXPECT_FALSE(grader.revealed_board());
  grader.throw_at({9, 9});
  EXPECT_EQ(grader.revealed_board(), kSmall.board);
}

TEST(BullseyeView, KnowsALevelByItsLimits) {
  EXPECT_EQ(level_of({500'000'000, 1'000'000'000}), 3);
  EXPECT_EQ(level_of({5, 5, 8}), 4);
  EXPECT_EQ(level_of({5, 6, 8}), 0);
}

TEST(BullseyeView, TheEdgeIsOnTheWall) {
  EXPECT_TRUE(is_on_wall(kSmall.limits, {-8, 8}));
  EXPECT_FALSE(is_on_wall(kSmall.limits, {0, -9}));
  EXPECT_FALSE(is_on_wall(kSmall.limits, {NAN, 0}));
}

TEST(BullseyeView, ListsExactlyThePossibleCentresOnceTheyAreFew) {
  EXPECT_TRUE(region_after(kLevels[2], {}).centres.empty());
  Random random(5);
  for (const Case& a_case : some_cases(kLevels[4], 20)) {
    const std::vector<Throw> throws = wild_throws(random, a_case, 3);
    std::set<Point> expected;
    for (const Board& board : boards_agreeing(a_case.limits, throws)) expected.insert(board.centre);
    std::set<Point> listed;
    for (const Stack& stack : region_after(a_case.limits, throws).centres) {
      listed.insert(stack.centre);
    }
    EXPECT_TRUE(listed == expected) << print(a_case);
  }
}

TEST(BullseyeView, BoundsTheCentreInIntegers) {
  EXPECT_EQ(region_after(kLevels[2], {}).bounds, (Box{{-5e8, -5e8}, {5e8, 5e8}}));
  const std::vector<Throw> throws{{{7, 0}, Reply::Hit}};
  EXPECT_EQ(region_after(kSmall.limits, throws).bounds, (Box{{2, -3}, {3, 3}}));
}

TEST(BullseyeView, TheRegionEndsAsTheCentreAlone) {
  const std::vector<Throw> throws{{{1, -2}, Reply::Center}};
  const Region region = region_after(kSmall.limits, throws);
  ASSERT_EQ(region.centres.size(), 1);
  EXPECT_EQ(region.centres[0].centre, (Point{1, -2}));
}

TEST(BullseyeView, ADartOffTheWallTellsNothing) {
  const std::vector<Throw> throws{{{Int{1} << 60, 0}, Reply::Wrong}};
  EXPECT_EQ(region_after(kSmall.limits, throws).centres.size(), 49);
  EXPECT_DOUBLE_EQ(stages_of(kSmall.limits, throws).at(1).bits, std::log2(49));
}

TEST(BullseyeStages, BitsFollowTheTrueCountOfBoards) {
  for (const Case& a_case : some_cases(kLevels[4], 6)) {
    std::vector<Throw> throws = played_out(a_case, row_named(kStrategies, "halving")).throws();
    const std::vector<Stage> stages = stages_of(a_case.limits, throws);
    EXPECT_EQ(stages.back().bits, 0);
    while (!throws.empty()) {
      throws.pop_back();
      const auto boards = double(boards_agreeing(a_case.limits, throws).size());
      EXPECT_NEAR(stages[throws.size()].bits, std::log2(boards), 0.3) << print(a_case);
    }
  }
}

TEST(BullseyeStages, BitsOnlyFallAndTheBoxesKeepTheirSubjectsInSight) {
  for (const Strategy& strategy : kStrategies) {
    for (const Case& a_case : some_cases(kLevels[2], 10)) {
      const std::vector<Throw> throws = played_out(a_case, strategy).throws();
      const std::vector<Stage> stages = stages_of(a_case.limits, throws);
      ASSERT_EQ(stages.size(), throws.size() + 1);
      // The sum of (2 (10^9 - R) + 1)^2 over R is about 4/3 (5 10^8)^3.
      EXPECT_NEAR(stages[0].bits, std::log2(4.0 / 3 * 1.25e26), 0.01);
      for (std::size_t darts = 1; darts < stages.size(); ++darts) {
        EXPECT_LE(stages[darts].bits, stages[darts - 1].bits);
        EXPECT_TRUE(shows(stages[darts].centre, a_case.board.centre));
        EXPECT_TRUE(shows(stages[darts].dart, throws[darts - 1].dart));
      }
      const Box last = stages[throws.size() - 1].centre;
      EXPECT_LT(last.high.x - last.low.x, 100) << print(a_case);
    }
  }
}

TEST(BullseyeRehearsal, ThrowsTheSolversDartsAndPlotsTheSameBits) {
  for (const Strategy& strategy : kStrategies) {
    for (const Case& a_case : some_cases(kLevels[5], 4)) {
      Rehearsal rehearsal(a_case, strategy);
      while (rehearsal.advance()) continue;
      EXPECT_FALSE(rehearsal.advance());
      const std::vector<Throw> throws = played_out(a_case, strategy).throws();
      EXPECT_EQ(rehearsal.grader().throws(), throws);
      std::vector<double> bits;
      for (const Stage& stage : stages_of(a_case.limits, throws)) bits.push_back(stage.bits);
      EXPECT_EQ(rehearsal.bits(), bits);
      for (const Polygon& contour : rehearsal.contours()) {
        EXPECT_TRUE(holds(contour, a_case.board.centre)) << print(a_case);
      }
    }
  }
}

TEST(BullseyeRehearsal, FollowsAPlayersDartsEvenOffTheWall) {
  const std::vector<Throw> throws{{{7, 0}, Reply::Miss}, {{Int{1} << 60, 0}, Reply::Wrong}};
  Rehearsal rehearsal(kSmall, throws);
  EXPECT_TRUE(rehearsal.advance());
  EXPECT_FALSE(rehearsal.advance());
  EXPECT_EQ(rehearsal.grader().throws(), throws);
  // Of the 49 centres, the miss rules out (2, 0) and the seven with x = 3.
  ASSERT_EQ(rehearsal.bits().size(), 3);
  EXPECT_DOUBLE_EQ(rehearsal.bits()[1], std::log2(41));
  EXPECT_DOUBLE_EQ(rehearsal.bits()[2], std::log2(41));
}

TEST(BullseyeDrag, StopsAtTheWallAndAtTheLimitsOfTheRadius) {
  const Limits limits{8, 14, 20};
  EXPECT_EQ(nearest_legal(limits, {2.6, -3.4}, 9.5), (Board{{3, -3}, 10}));
  EXPECT_EQ(nearest_legal(limits, {1e30, -50}, 2), (Board{{12, -12}, 8}));
  EXPECT_EQ(nearest_legal(limits, {12, 0}, INFINITY), (Board{{6, 0}, 14}));
  EXPECT_TRUE(is_legal(limits, nearest_legal(limits, {NAN, NAN}, NAN)));
}

TEST(BullseyeViewport, ShowsAllOfABoardSomeOrNone) {
  const Board board{{300'000'000, 0}, 600'000'000};
  const Polygon whole = visible_board(board, {{0, 0}, {1e9, 1e9}});
  EXPECT_NEAR(area_of(whole) / (std::numbers::pi * 36e16), 1, 0.001);
  EXPECT_NEAR(area_of(visible_board(board, {{3e8, 1e8}, {8, 4}})), 18 * 10, 0.001);
  EXPECT_TRUE(visible_board(board, {{-9e8, 9e8}, {8, 4}}).empty());
  EXPECT_TRUE(visible_board(board, {{NAN, 0}, {8, 4}}).empty());
}

TEST(BullseyeViewport, CutsAnOutlineDownToWhatIsInSight) {
  const Polygon outline = polygon_of({{0, -1e9}, {1e9, 1e9}});
  const Box part = bounds_of(visible_part(outline, {{1e9 - 2, 7}, {8, 4}}));
  EXPECT_NEAR(length(part.low - Vec{-9, -5}), 0, 1e-6);
  EXPECT_NEAR(length(part.high - Vec{2, 5}), 0, 1e-6);
  EXPECT_TRUE(visible_part(outline, {{-50, 0}, {8, 4}}).empty());
}

// The drawn shape must put each probe on the side of the rim that the grader does.
TEST(BullseyeViewport, TheRimAgreesWithTheGraderAtEveryZoom) {
  Random random(6);
  for (const Case& a_case : some_cases(kLevels[2], 10)) {
    const auto& [centre, radius] = a_case.board;
    const Int across = random.between(-radius, radius);
    const Point rim{centre.x + across,
                    centre.y - radius_to_reach(squared(radius) - squared(across))};
    for (Int reach = 2; reach < kContestWall; reach *= 7) {
      const Polygon shape = visible_board(a_case.board, {vec_of(rim), vec_of({reach, reach})});
      EXPECT_LT(shape.size(), 600);
      for (int probes = 0; probes < 50; ++probes) {
        const Int stray = probes % 2 == 0 ? reach : reach / 1000 + 1;
        const Point off{random.between(-stray, stray), random.between(-stray, stray)};
        const Int distance = squared_distance(centre, {rim.x + off.x, rim.y + off.y});
        const double beyond = double(distance - squared(radius)) / (2 * double(radius));
        if (std::abs(beyond) < double(reach) / 7900) continue;
        EXPECT_EQ(holds(shape, off), beyond < 0) << print(a_case) << reach;
      }
    }
  }
}

TEST(BullseyeViewport, ListsTheLatticePointsOnTheWallWithTheirReplies) {
  const Lattice lattice = visible_lattice({{1, 1, 2}, {{1, 1}, 1}}, {{2, 1.5}, {1.5, 2}});
  EXPECT_EQ(lattice.first, (Point{1, 0}));
  EXPECT_EQ(lattice.columns, 2);
  EXPECT_EQ(lattice.rows, 3);
  EXPECT_EQ(lattice.replies, (std::vector<std::uint8_t>{1, 0, 2, 1, 1, 0}));
}

TEST(BullseyeViewport, ListsNoLatticeFromFarAwayOrOffTheWall) {
  EXPECT_EQ(visible_lattice({kLevels[2], {{}, kContestWall}}, {{0, 0}, {1e9, 1e9}}).columns, 0);
  EXPECT_EQ(visible_lattice(kSmall, {{50, 50}, {2, 2}}).columns, 0);
}

}  // namespace
}  // namespace blindfold::bullseye
