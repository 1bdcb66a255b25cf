#include <gtest/gtest.h>

#include "common/round.hpp"
#include "common/testing.hpp"
#include "expogo/checker.hpp"
#include "expogo/puzzle.hpp"

namespace blindfold::expogo {
namespace {

std::string ending(Point target, std::initializer_list<std::string_view> moves) {
  Round<Puzzle> round(target);
  for (const std::string_view move : moves) EXPECT_TRUE(round.play(move)) << move;
  return spelled(round.grader().outcome());
}

std::string checked(std::string_view output) {
  const auto mistake = check_output(std::vector<Point>{{1, 0}, {1, 1}}, output);
  return mistake ? std::to_string(mistake->index) + ' ' + spelled(mistake->reason) : "right";
}

TEST(ExpogoGrader, RepliesWithTheNewPosition) {
  Round<Puzzle> round({2, 3});
  EXPECT_EQ(*round.play("S"), "0 -1");
  EXPECT_EQ(*round.play("e"), "2 -1");
  EXPECT_FALSE(round.grader().outcome());
  EXPECT_EQ(*round.play("N"), "2 3");
  EXPECT_EQ(spelled(round.grader().outcome()), "AC expogo.reached 3");
}

TEST(ExpogoGrader, TooManyJumpsSayHowManyWouldDo) {
  EXPECT_EQ(ending({1, 0}, {"W", "W", "E"}), "WA expogo.tooMany 3 1");
}

TEST(ExpogoGrader, ImpossibleIsAboutTheTargetAndNotWhereThePlayerStands) {
  EXPECT_EQ(ending({-1, 1}, {"IMPOSSIBLE"}), "AC expogo.impossible -1 1");
  EXPECT_EQ(ending({2, 3}, {"N", "IMPOSSIBLE"}), "WA expogo.possible 2 3 3");
}

TEST(ExpogoGrader, EndsTheRoundAtTheCapOnJumps) {
  Round<Puzzle> round({2, 3});
  for (int jump = 1; jump < 40; ++jump) ASSERT_TRUE(round.play("E"));
  EXPECT_EQ(*round.play("E"), "1099511627775 0");
  EXPECT_EQ(spelled(round.grader().outcome()), "WA expogo.outOfJumps 40");
}

TEST(ExpogoGrader, RefusesWhatIsNoMove) {
  Round<Puzzle> round({2, 3});
  for (const char* text : {"NE", "N 2", "7", "IMPOSSIBLE 1", "jumps", "jumps 0"}) {
    EXPECT_FALSE(round.play(text)) << text;
  }
  ASSERT_TRUE(round.play("S"));
  EXPECT_FALSE(round.play("jumps 3"));
  EXPECT_EQ(round.length(), 1);
}

TEST(ExpogoGrader, AnAnswerThatStopsShortOrPassesOverTheTargetIsWrong) {
  EXPECT_EQ(ending({3, 0}, {"jumps 1", "E"}), "WA expogo.missed 1 0 3 0");
  EXPECT_EQ(ending({1, 0}, {"jumps 2", "E", "N"}), "WA expogo.missed 1 2 1 0");
  EXPECT_EQ(ending({3, 0}, {"jumps 2", "E", "E"}), "AC expogo.reached 2");
}

TEST(ExpogoChecker, ComparesTokensInAnyLetterCase) {
  EXPECT_EQ(checked("Case #1: E\nCase #2: IMPOSSIBLE\n"), "right");
  EXPECT_EQ(checked("\r\ncase #1:  e\r\n\r\nCASE #2: Impossible"), "right");
}

TEST(ExpogoChecker, NamesTheFirstCaseThatIsWrong) {
  EXPECT_EQ(checked(""), "0 expogo.noAnswer 1");
  EXPECT_EQ(checked("Case #1: E Case #2:"), "1 expogo.noAnswer 2");
  EXPECT_EQ(checked("Case #0: E"), "0 expogo.badLabel 1 '#0:'");
  EXPECT_EQ(checked("Case #1: EX"), "0 expogo.badAnswer 1 'EX'");
  EXPECT_EQ(checked("Case #1: WE"), "0 expogo.tooMany 2 1");
  EXPECT_EQ(checked("Case #1: E Case #2: N"), "1 expogo.missedImpossible 0 1 1 1");
  EXPECT_EQ(checked("Case #1: E Case #2: IMPOSSIBLE done"), "1 expogo.extraOutput 'done'");
}

TEST(ExpogoChecker, AMistakeReplaysToTheSameReason) {
  const Point target{3, 0};
  for (const std::string& answer :
       std::vector<std::string>{"E", "EEN", "EWE", "IMPOSSIBLE", std::string(5000, 'E')}) {
    const Mistake mistake = check_output({&target, 1}, "Case #1: " + answer).value();
    const auto replay =
        Round<Puzzle>::from_code(encode("expogo", kWords, {Puzzle::save(target), mistake.moves}));
    ASSERT_TRUE(replay);
    EXPECT_EQ(spelled(replay->grader().outcome()), "WA " + spelled(mistake.reason));
  }
}

}  // namespace
}  // namespace blindfold::expogo
