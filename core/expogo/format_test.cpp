#include <gtest/gtest.h>

#include "common/round.hpp"
#include "common/testing.hpp"
#include "expogo/puzzle.hpp"

namespace blindfold::expogo {
namespace {

TEST(ExpogoFormat, InputAsPeopleSaveItGivesTheSameOutput) {
  for (const char* input : {"3\n2 3\n3 0\n-1 1\n", "\uFEFF3\r\n2\t3\r\n\r\n+3 0 \r\n−1\u00A01"}) {
    EXPECT_EQ(*solve_input(input, row_named(kStrategies, "greedy")),
              "Case #1: SEN\nCase #2: EE\nCase #3: IMPOSSIBLE\n");
  }
}

TEST(ExpogoFormat, ErrorsNameTheLineAndTheCause) {
  EXPECT_EQ(error_of(parse_input("")), "input.endsEarly 1 expogo.cases");
  EXPECT_EQ(error_of(parse_input("0")), "input.outOfRange 1 1 1000000 expogo.cases '0'");
  EXPECT_EQ(error_of(parse_input("1000000\n1 2\n3")), "input.endsEarly 3 expogo.y");
  EXPECT_EQ(error_of(parse_input("2\n1 2\n0 0\n")), "expogo.origin 3");
  EXPECT_EQ(error_of(parse_input("1\n1e9 2\n")), "input.notInteger 2 expogo.x '1e9'");
  EXPECT_EQ(error_of(parse_input("1\n1 1000000001\n")),
            "input.outOfRange 2 -1000000000 1000000000 expogo.y '1000000001'");
  EXPECT_EQ(error_of(parse_input("1\n1 2\n3 4\n")), "input.extra 3 '3'");
}

TEST(ExpogoFormat, ARoundTakesTheFirstCaseOfAWholeInput) {
  EXPECT_EQ(Round<Puzzle>::from_input("2\n2 3\n3 0\n", {})->the_case(), (Point{2, 3}));
  EXPECT_EQ(error_of(Round<Puzzle>::from_input("2\n2 3\n0 0\n", {})), "expogo.origin 3");
}

TEST(ExpogoFormat, AShareCodeOfVersionOneStillOpens) {
  const std::string code = "expogo.1.62462310Sjp";
  const auto round = Round<Puzzle>::from_code(code);
  ASSERT_TRUE(round);
  EXPECT_EQ(round->the_case(), (Point{2, 3}));
  EXPECT_EQ(spelled(round->grader().outcome()), "AC expogo.reached 3");
  EXPECT_EQ(round->code(), code);
}

TEST(ExpogoCases, TheDefaultIsSmallAndSometimesImpossible) {
  int impossible = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Point target = Round<Puzzle>::from_seed(seed, {})->the_case();
    EXPECT_LE(distance(target), 15);
    impossible += is_odd(target) ? 0 : 1;
  }
  EXPECT_NEAR(impossible, 40, 20);
  EXPECT_EQ(error_of(Round<Puzzle>::from_seed(0, {.level = 4})), "option.level 0 3 4");
}

TEST(ExpogoCases, ADraggedTargetStaysLegal) {
  EXPECT_NE(nearest_case({0, 0}), Point{});
  EXPECT_EQ(nearest_case({-3 * kFarthest, 5}), (Point{-kFarthest, 5}));
}

}  // namespace
}  // namespace blindfold::expogo
