#include "semia/view.hpp"

#include <gtest/gtest.h>

#include <map>

#include "semia/explore.hpp"
#include "semia/oracle.hpp"

namespace blindfold::semia {
namespace {

Case dealt(int seed, Scheme scheme) {
  Random random(seed);
  return deal(random, random_friends(random, 9), scheme);
}

TEST(SemiaView, BeaconFitsInSeventeenNumbersAndNotInSixteen) {
  // Eight friends have 4^8 = 16^4 answers, and the marker takes one of the numbers.
  EXPECT_TRUE(view_of(Grader(dealt(1, {&row_named(kStrategies, "beacon"), 17}))).fits);
  EXPECT_FALSE(view_of(Grader(dealt(1, {&row_named(kStrategies, "beacon"), 16}))).fits);
}

TEST(SemiaExplore, DraggingAFriendOntoSemiasRowMovesHerAside) {
  const Case before{{{0, 0}, {199, 199}}, {100, 100}};
  const Case after = with_friend(before, 1, {101, 500}, before.start);
  EXPECT_EQ(after.friends[1], (Cell{101, 199}));
  EXPECT_EQ(after.start, (Cell{99, 100}));
  EXPECT_EQ(with_start(after, {-7, 400}).start, (Cell{50, 149}));
}

TEST(SemiaExplore, AStepCarriesSemiaOverIllegalStartsButNotOffTheSquare) {
  const Case before{{{102, 0}}, {100, 149}};
  EXPECT_EQ(with_step(before, {101, 149}).start, (Cell{104, 149}));
  EXPECT_EQ(with_step(before, {100, 150}).start, (Cell{100, 149}));
}

TEST(SemiaExplore, ARegionIsExactlyTheCellsOfOneAnswer) {
  const Case a_case = dealt(2, {});
  const Layer regions = region_layer(a_case);
  std::map<std::vector<int>, int> region_of_answer;
  std::map<int, std::vector<int>> answer_of_region;
  for (int index = 0; index < 200 * 200; ++index) {
    const auto answer = oracle::quadrants(a_case.friends, {index / 200, index % 200});
    ASSERT_EQ(region_of_answer.emplace(answer, regions[index]).first->second, regions[index]);
    ASSERT_EQ(answer_of_region.emplace(regions[index], answer).first->second, answer);
  }
}

TEST(SemiaExplore, ABrokenBoardsRoundIsLost) {
  int broken = 0;
  for (int seed = 0; seed < 20; ++seed) {
    EXPECT_FALSE(try_to_break(dealt(0, {&row_named(kStrategies, "beacon"), 17}), seed));
    const auto found = try_to_break(dealt(0, {&row_named(kStrategies, "beacon"), 16}), seed);
    if (!found) continue;
    ++broken;
    EXPECT_FALSE(std::ranges::equal(solve(*found).back().move->numbers,
                                    oracle::quadrants(found->friends, found->start)));
  }
  EXPECT_GT(broken, 0);
}

}  // namespace
}  // namespace blindfold::semia
