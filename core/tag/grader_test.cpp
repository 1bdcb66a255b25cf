#include <gtest/gtest.h>

#include "common/round.hpp"
#include "common/testing.hpp"
#include "tag/puzzle.hpp"
#include "tag/view.hpp"

namespace blindfold::tag {
namespace {

using enum Direction;

constexpr std::string_view kExample = "5 3 1 2\n2 4 1\n1 4 2\n4 2 1\n2 4\n";

Round<Puzzle> played(std::string_view input, std::initializer_list<std::string_view> moves) {
  Round<Puzzle> round(*parse_input(input));
  for (const std::string_view move : moves) EXPECT_TRUE(round.play(move)) << move;
  return round;
}

std::string ending(std::string_view input, std::initializer_list<std::string_view> moves) {
  return spelled(played(input, moves).grader().outcome());
}

TEST(TagGrader, RepliesWithTheScoreSoFar) {
  Round<Puzzle> round = played(kExample, {});
  EXPECT_FALSE(round.play("up 1"));
  EXPECT_EQ(*round.play("right"), "1");
  EXPECT_EQ(*round.play("DOWN"), "5");
}

TEST(TagGrader, APlayerWinsByAtLeastMatchingTheSpiral) {
  EXPECT_EQ(ending(kExample, {"right", "down"}), "AC tag.matched 5");
  EXPECT_EQ(ending(kExample, {"right", "up"}), "WA tag.behind 1 5");
  EXPECT_EQ(ending("5 1 0 1\n2 1 1\n", {"left"}), "AC tag.beat 1 0");
}

TEST(TagGrader, FacingOffTheGridIsNotOfferedAndLosesTheRound) {
  std::vector<Direction> facings;
  for (const Choice& choice : choices_of(played(kExample, {"up"}).grader())) {
    facings.push_back(choice.facing);
  }
  EXPECT_EQ(facings, (std::vector{Right, Down, Left}));
  EXPECT_EQ(ending(kExample, {"up", "up"}), "WA tag.offGrid 1 3");
}

TEST(TagStrategy, TheSpiralScoresAndWinsAtEveryLevel) {
  for (int level = 0; level <= kHighestLevel; ++level) {
    Round<Puzzle> round = *Round<Puzzle>::from_seed(level, {.level = level});
    round.solve(row_named(kStrategies, "spiral"));
    EXPECT_EQ(round.grader().outcome().value().reason.code, "tag.matched");
    EXPECT_GT(round.grader().field().score(), 0);
  }
  EXPECT_EQ(error_of(Round<Puzzle>::from_seed(0, {.level = 6})), "option.level 1 5 6");
}

TEST(TagStrategy, ExplainsCornersAndBothEnds) {
  const std::vector<Advice> steps = solve({5, 48}, row_named(kStrategies, "spiral"));
  EXPECT_EQ(spelled(steps[0].reason), "tag.cornerOut right");
  EXPECT_EQ(spelled(steps[2].reason), "tag.straight down");
  EXPECT_EQ(spelled(steps[23].reason), "tag.endOfSpiral down");
  EXPECT_EQ(spelled(steps[27].reason), "tag.cornerBack right");
  EXPECT_EQ(spelled(steps[47].reason), "tag.backAtCentre up");
}

TEST(TagHint, FollowsTheSpiralUntilThePlayerLeavesIt) {
  EXPECT_EQ(played(kExample, {"right"}).hint(row_named(kStrategies, "spiral")).move, Move{"down"});
  const Advice lost = played(kExample, {"left"}).hint(row_named(kStrategies, "spiral"));
  EXPECT_FALSE(lost.move);
  EXPECT_EQ(spelled(lost.reason), "tag.offSpiral 1 5");
}

TEST(TagView, ShowsEachPhaseOfATurn) {
  const Round<Puzzle> round = played(kExample, {"right"});
  const View before = view_of(round.grader(), Phase::Before);
  EXPECT_EQ(before.runners[0].pose, (Pose{{2, 4}, Right}));
  EXPECT_EQ(before.runners[0].marks, kClose);

  const View moved = view_of(round.grader(), Phase::RunnersMoved);
  EXPECT_EQ(moved.runners[0].pose, (Pose{{2, 5}, Right}));
  EXPECT_EQ(moved.seeker, (Pose{{3, 3}, Up}));
  EXPECT_EQ(moved.bound_for, (Cell{2, 3}));
  EXPECT_EQ(moved.alarm_zone.size(), 21);
  EXPECT_TRUE(moved.sight.empty());

  const View stepped = view_of(round.grader(), Phase::SeekerStepped);
  EXPECT_EQ(stepped.sight, (std::vector<Cell>{{2, 3}, {2, 4}, {2, 5}}));
  EXPECT_EQ(stepped.trail, (std::vector<Cell>{{3, 3}, {2, 3}}));
  EXPECT_EQ(stepped.score, 0);

  const View looked = view_of(round.grader(), Phase::Looked);
  EXPECT_EQ(looked.runners[0].marks, kClose | kMoved | kCaught);
  EXPECT_EQ(looked.runners[1].marks, kClose | kMoved | kHidden | kCloseNext);
  EXPECT_EQ(looked.score, 1);
}

TEST(TagView, ARunnerCaughtInAnEarlierTurnIsGone) {
  const View view = view_of(played(kExample, {"right", "down"}).grader(), Phase::Before);
  ASSERT_EQ(view.runners.size(), 2);
  EXPECT_EQ(view.runners[0].runner, 1);
}

TEST(TagView, MarksWhoIsBlockedWhoTurnsRoundAndWhoIsTooFar) {
  const Round<Puzzle> round = played("5 3 0 1\n3 2 1\n3 5 1\n5 5 2\n", {"right"});
  const View view = view_of(round.grader(), Phase::RunnersMoved);
  EXPECT_EQ(view.runners[0].marks, kClose | kBlocked);
  EXPECT_EQ(view.runners[1].marks, kClose | kMoved | kTurnedRound);
  EXPECT_EQ(view.runners[2].marks, 0);
}

TEST(TagView, TheGroundHasTheTreesAndTheCornersOfTheSpiral) {
  const Ground ground = ground_of(*parse_input(kExample));
  std::vector<std::uint8_t> trees(25);
  trees[8] = 1;
  EXPECT_EQ(ground.trees, trees);
  EXPECT_EQ(ground.spiral,
            (std::vector<Cell>{
                {3, 3}, {2, 3}, {2, 4}, {4, 4}, {4, 2}, {1, 2}, {1, 5}, {5, 5}, {5, 1}, {1, 1}}));
}

TEST(TagView, TheForecastSaysInWhichTurnEachRunnerIsCaught) {
  const Forecast forecast = forecast_of(*parse_input("5 4 1 2  2 4 1  1 4 2  4 2 1  5 1 1  2 4"));
  EXPECT_EQ(forecast.caught_in, (std::vector<std::uint8_t>{1, 2, 2, 0}));
  EXPECT_EQ(forecast.caught, 3);
  EXPECT_EQ(forecast.route, (std::vector<Cell>{{3, 3}, {2, 3}, {2, 4}}));
}

TEST(TagCases, ACaseIsOfTheLevelThatDealsItsSize) {
  Random random(1);
  for (int level = 1; level <= kHighestLevel; ++level) {
    EXPECT_EQ(level_of(random_case(random, level)), level);
  }
  EXPECT_EQ(level_of(Case{.size = 9}), 0);
}

TEST(TagView, TheScoreTableCopiesAsText) {
  EXPECT_EQ(print(score_table(spiral_turns(*parse_input(kExample)))),
            "turn\trow\tcolumn\tfacing\tmoved\tcaught\thidden\tpoints\tscore\n"
            "1\t2\t3\tright\t3\t1\t1\t1\t1\n"
            "2\t2\t4\tdown\t2\t2\t0\t4\t5\n");
}

}  // namespace
}  // namespace blindfold::tag
