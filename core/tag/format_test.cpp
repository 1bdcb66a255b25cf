#include <gtest/gtest.h>

#include "common/round.hpp"
#include "common/testing.hpp"
#include "tag/puzzle.hpp"
#include "tag/spiral.hpp"

namespace blindfold::tag {
namespace {

constexpr std::string_view kExample = "5 3 1 2\n2 4 1\n1 4 2\n4 2 1\n2 4\n";

TEST(TagFormat, BothExamplesScoreAsInTheStatement) {
  EXPECT_EQ(*solve_input("5 3 1 1\n2 4 1\n1 4 2\n4 2 1\n2 4\n"), "1\n");
  EXPECT_EQ(*solve_input(kExample), "5\n");
}

TEST(TagFormat, InputAsPeopleSaveItGivesTheSameCase) {
  for (const char* input : {"\uFEFF5 3 1 2\r\n\r\n2\t4\t1 \r\n1\u00A04 2\r\n4 2 1\r\n2 4",
                            "5 3 2 2  2 4 1  1 4 2  4 2 1  2 4  2 4"}) {
    EXPECT_EQ(print_input(*parse_input(input)), kExample);
  }
  EXPECT_EQ(*solve_input("5 0 0 100"), "0\n");
}

TEST(TagFormat, ErrorsNameTheLineAndTheCause) {
  EXPECT_EQ(error_of(parse_input("6 0 0 1")), "tag.evenSize 1 6");
  EXPECT_EQ(error_of(parse_input("101 0 0 1")), "input.outOfRange 1 5 99 tag.size '101'");
  EXPECT_EQ(error_of(parse_input("5 25 0 1")), "input.outOfRange 1 0 24 tag.runners '25'");
  EXPECT_EQ(error_of(parse_input("5 0 0 101")), "input.outOfRange 1 1 100 tag.turns '101'");
  EXPECT_EQ(error_of(parse_input("5 1 0 1\n3 3 1")), "tag.onCentre 2 3 3");
  EXPECT_EQ(error_of(parse_input("5 2 0 1\n1 2 1\n\n1 2 2")), "tag.sharedCell 4 1 2 2");
  EXPECT_EQ(error_of(parse_input("5 1 0 1\n1 2 3")), "input.outOfRange 2 1 2 tag.runnerAxis '3'");
  EXPECT_EQ(error_of(parse_input("5 0 1 1\n0 2")), "input.outOfRange 2 1 5 tag.treeRow '0'");
  EXPECT_EQ(error_of(parse_input("5 1 1 1\n1 2 1\n")), "input.endsEarly 2 tag.treeRow");
  EXPECT_EQ(error_of(parse_input("5 0 0 1\n2 4")), "input.extra 2 '2'");
}

TEST(TagFormat, AContestantMustPrintTheScoreAndNothingElse) {
  const Case a_case = *parse_input(kExample);
  EXPECT_EQ(spelled(check_output(a_case, "\r\n5\r\n")), "AC tag.matched 5");
  EXPECT_EQ(spelled(check_output(a_case, "6")), "WA tag.wrongScore 5 2 '6'");
  EXPECT_EQ(spelled(check_output(a_case, "five")), "WA tag.wrongScore 5 2 'five'");
  EXPECT_EQ(spelled(check_output(a_case, "\n")), "WA tag.noAnswer 5");
  EXPECT_EQ(spelled(check_output(a_case, "5 5")), "WA tag.extraOutput '5'");
}

TEST(TagFormat, AShareCodeOfVersionOneStillOpens) {
  const std::string code = "tag.1.ifa6244822848424823FZKw";
  const auto round = Round<Puzzle>::from_code(code);
  ASSERT_TRUE(round);
  EXPECT_EQ(print_input(round->the_case()), kExample);
  EXPECT_EQ(spelled(round->grader().outcome()), "AC tag.matched 5");
  EXPECT_EQ(round->code(), code);
}

TEST(TagFormat, AGridFullOfRunnersAndTreesFitsInAShareCode) {
  Case a_case{99, 100, {}, Spiral(99).path()};
  for (const Cell cell : std::span(a_case.trees).subspan(1)) {
    a_case.runners.push_back({cell, Direction::Down});
  }
  Round<Puzzle> round(a_case);
  round.solve(row_named(kStrategies, "spiral"));
  const auto opened = Round<Puzzle>::from_code(round.code());
  ASSERT_TRUE(opened);
  EXPECT_TRUE(opened->the_case() == a_case);
  EXPECT_EQ(opened->length(), 100);
}

}  // namespace
}  // namespace blindfold::tag
