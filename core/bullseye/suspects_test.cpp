#include "bullseye/suspects.hpp"

#include <gtest/gtest.h>

#include <set>

#include "bullseye/testing.hpp"

namespace blindfold::bullseye {
namespace {

using Listing = std::set<std::pair<Point, Int>>;

TEST(Suspects, AreExactlyTheBoardsThatAgree) {
  Random random(3);
  for (const Limits& limits : {kLevels[0], kLevels[3], kLevels[4], Limits{1, 9, 9},
                               Limits{kContestWall - 9, kContestWall}}) {
    for (const Case& a_case : some_cases(limits, 60)) {
      const std::vector<Throw> throws = wild_throws(random, a_case, random.between(0, 12));
      Listing expected;
      for (const Board& board : boards_agreeing(limits, throws)) {
        expected.insert({board.centre, board.radius});
      }

      Suspects suspects(limits);
      for (const auto& [dart, reply] : throws) suspects.hear(dart, reply);
      const Census census = suspects.census(1000);
      Listing listed;
      for (const Stack& stack : census.stacks) {
        for (Int radius = stack.least; radius <= stack.most; ++radius) {
          listed.insert({stack.centre, radius});
        }
      }
      EXPECT_TRUE(census.exact);
      EXPECT_EQ(census.boards, expected.size());
      EXPECT_TRUE(listed == expected) << print(a_case);
    }
  }
}

TEST(Suspects, NeverLoseTheTrueBoardOnTheContestsWall) {
  Random random(4);
  for (const Limits& limits : {kLevels[2], Limits{1, kContestWall}, Limits{7'000, 7'000}}) {
    for (const Case& a_case : some_cases(limits, 100)) {
      Suspects suspects(limits);
      for (const auto& [dart, reply] : wild_throws(random, a_case, 40)) {
        suspects.hear(dart, reply);
        ASSERT_TRUE(holds(suspects.outline(), a_case.board.centre)) << print(a_case);
        const Stack stack = suspects.stack_at({a_case.board.centre});
        ASSERT_LE(stack.least, a_case.board.radius);
        ASSERT_GE(stack.most, a_case.board.radius);
      }
    }
  }
}

TEST(Suspects, ASampleCountsTheBoardsWithinAFewPercent) {
  const Limits limits{50, 100, 100};
  const std::vector<Throw> throws{{{70, 10}, Reply::Hit}, {{-20, -90}, Reply::Miss}};
  Suspects suspects(limits);
  for (const auto& [dart, reply] : throws) suspects.hear(dart, reply);
  const Census census = suspects.census(192);
  EXPECT_FALSE(census.exact);
  EXPECT_NEAR(census.boards / double(boards_agreeing(limits, throws).size()), 1, 0.03);
}

TEST(Suspects, AHitOnTheWallsEdgePutsTheCentreInItsRow) {
  Suspects suspects(kLevels[2]);
  suspects.hear({-kContestWall, 77}, Reply::Hit);
  const Box box = bounds_of(suspects.outline());
  EXPECT_NEAR(box.low.y, 77, 0.1);
  EXPECT_NEAR(box.high.y, 77, 0.1);
  // One board for each radius from A to 10^9 - 77.
  EXPECT_NEAR(suspects.census(192).boards / 5e8, 1, 0.03);
}

TEST(RadiusToReach, IsExactAroundSquaresThatADoubleCannotHold) {
  for (const Int radius : {Int{2}, Int{94'906'267}, Int{999'999'999}, Int{2'828'427'123}}) {
    EXPECT_EQ(radius_to_reach(squared(radius) - 1), radius);
    EXPECT_EQ(radius_to_reach(squared(radius)), radius);
    EXPECT_EQ(radius_to_reach(squared(radius) + 1), radius + 1);
  }
}

}  // namespace
}  // namespace blindfold::bullseye
