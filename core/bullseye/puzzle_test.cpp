#include "bullseye/puzzle.hpp"

#include <gtest/gtest.h>

#include "bullseye/testing.hpp"
#include "common/round.hpp"
#include "common/testing.hpp"

namespace blindfold::bullseye {
namespace {

using Game = Round<Puzzle>;

const Case kSmall{{5, 5, 8}, {{1, -2}, 5}};

TEST(BullseyeGrader, TheRimIsAHitAndTheNextPointAMiss) {
  Game game(kSmall);
  EXPECT_EQ(*game.play("4 2"), "HIT");
  EXPECT_EQ(*game.play("5 2"), "MISS");
  EXPECT_FALSE(game.grader().outcome());
  EXPECT_EQ(*game.play("1 -2"), "CENTER");
  EXPECT_EQ(game.grader().outcome()->verdict, Verdict::AC);
  EXPECT_EQ(game.grader().outcome()->reason.numbers, (std::vector<Int>{3, 300}));
}

TEST(BullseyeGrader, IsExactWhereDoublesAreNot) {
  Game game(Case{kLevels[2], {{0, 0}, kContestWall}});
  EXPECT_EQ(*game.play("1000000000 0"), "HIT");
  EXPECT_EQ(*game.play("1000000000 1"), "MISS");
  EXPECT_EQ(*game.play("-600000000 800000000"), "HIT");
}

TEST(BullseyeGrader, DartOffTheWallIsWrongAnswer) {
  for (const char* move : {"9 0", "0 -9", "999999999999999999 -999999999999999999"}) {
    Game game(kSmall);
    EXPECT_EQ(*game.play(move), "WRONG");
    EXPECT_EQ(game.grader().outcome()->verdict, Verdict::WA);
    EXPECT_EQ(game.grader().outcome()->reason.code, "bullseye.dartOffWall");
  }
}

TEST(BullseyeGrader, TextThatIsNotTwoIntegersSpendsNothing) {
  Game game(kSmall);
  for (const char* text : {"", "1", "1 2 3", "1.5 2", "x y"}) {
    EXPECT_EQ(game.play(text).error().code, "move.unknown") << text;
  }
  EXPECT_TRUE(game.grader().throws().empty());
}

TEST(BullseyeGrader, TheLastDartStillCountsAndThenTheRoundIsOver) {
  Grader won(kSmall);
  for (int dart = 1; dart < 300; ++dart) won.throw_at({8, 8});
  ASSERT_FALSE(won.outcome());
  Grader lost = won;
  EXPECT_EQ(won.throw_at({1, -2}), Reply::Center);
  EXPECT_EQ(won.outcome()->verdict, Verdict::AC);
  EXPECT_EQ(lost.throw_at({1, -1}), Reply::Hit);
  EXPECT_EQ(lost.outcome()->verdict, Verdict::WA);
  EXPECT_EQ(lost.outcome()->reason.code, "bullseye.outOfDarts");
}

TEST(BullseyeFormat, InputAsPeopleSaveItGivesTheSameCase) {
  for (const char* text : {"5 5 1 -2 5 8",
                           "\xEF\xBB\xBF"
                           "5 5 1 -2 5 8\r\n",
                           "\n5\t5\r\n\r\n+1  −2 5\n8\n\n"}) {
    EXPECT_EQ(Game::from_input(text, {})->the_case(), kSmall) << text;
  }
}

TEST(BullseyeFormat, TheContestsWallIsLeftOut) {
  const Case a_case{{3, 9}, {{-4, 7}, 6}};
  EXPECT_EQ(print(a_case), "3 9 -4 7 6\n");
  EXPECT_EQ(Game::from_input("3 9 -4 7 6", {})->the_case(), a_case);
  EXPECT_EQ(print(kSmall), "5 5 1 -2 5 8\n");
}

TEST(BullseyeFormat, BadInputNamesTheLineAndTheCause) {
  const auto expect = [](const char* text, const char* code, const char* subject, Int line) {
    const Note error = Game::from_input(text, {}).error();
    EXPECT_EQ(error.code, code) << text;
    EXPECT_EQ(error.subject, subject) << text;
    EXPECT_EQ(error.numbers.at(0), line) << text;
  };
  expect("0 5 0 0 5", "input.outOfRange", "bullseye.leastRadius", 1);
  expect("5 4 0 0 5", "input.outOfRange", "bullseye.mostRadius", 1);
  expect("5 6\nx 0 5", "input.notInteger", "bullseye.centreX", 2);
  expect("5 6\n0 0\n7", "input.outOfRange", "bullseye.radius", 3);
  expect("5 6 0 0", "input.endsEarly", "bullseye.radius", 1);
  expect("5 6 0 0 5 5", "input.outOfRange", "bullseye.wall", 1);
  expect("5 6\n0 -4 5 8", "bullseye.boardOffWall", "", 2);
  expect("5 6 0 0 5 8\n1", "input.extra", "", 2);
}

TEST(BullseyeFormat, GreetingIsTheContestsFirstLine) {
  EXPECT_EQ(print(Greeting{20, kLevels[0]}), "20 999999995 999999995\n");
  Reader reader("20 8 14 20\r\n");
  EXPECT_EQ(*reader.finish(read_greeting(reader)), (Greeting{20, {8, 14, 20}}));
}

TEST(BullseyeFormat, RepliesAreReadInAnyLetterCase) {
  EXPECT_EQ(parse_reply("HIT"), Reply::Hit);
  EXPECT_EQ(parse_reply("center"), Reply::Center);
  EXPECT_EQ(parse_reply("CENTRE"), std::nullopt);
}

TEST(BullseyeShareCode, VersionOneStillOpens) {
  const std::string code =
      "bullseye.1.X15LRAUXy1wJGOVC2zgZ1IDOGXF1g00gvJGOVC2wJGOVC2gAZGOVC2vLGOVC2c7z7";
  Game game(Case{{500'000'000, kContestWall}, {{250, -31}, 600'000'000}});
  for (const char* move : {"0 0", "-1000000000 1000000000", "250 -31"})
    ASSERT_TRUE(game.play(move));
  EXPECT_EQ(game.code(), code);
  const Result<Game> opened = Game::from_code(code);
  ASSERT_TRUE(opened);
  EXPECT_EQ(opened->the_case(), game.the_case());
  EXPECT_EQ(opened->grader().throws(), game.grader().throws());
}

TEST(BullseyeShareCode, KeepsASmallWallAndRefusesABoardOffIt) {
  EXPECT_EQ(Game::from_code(Game(kSmall).code())->the_case(), kSmall);
  const std::string forged = encode("bullseye", {}, {{5, 5, 4, 0, 5, 8}});
  EXPECT_EQ(Game::from_code(forged).error().code, "code.damaged");
}

TEST(BullseyeCases, TheDefaultLevelIsTestSetThree) {
  EXPECT_EQ(Game::from_seed(1, {})->the_case().limits, (Limits{500'000'000, 1'000'000'000}));
  EXPECT_EQ(error_of(Game::from_seed(1, {.level = 7})), "option.level 1 6 7");
  EXPECT_EQ(error_of(Game::from_seed(1, {.level = -1})), "option.level 1 6 -1");
}

TEST(BullseyeCases, AreLegalAndReachCornersAndExtremeRadii) {
  for (const Limits& limits : kLevels) {
    bool corner = false;
    bool least = false;
    bool most = false;
    for (const Case& a_case : some_cases(limits, 400)) {
      const auto& [centre, radius] = a_case.board;
      ASSERT_TRUE(is_legal(limits, a_case.board)) << print(a_case);
      corner |= centre.x > 0 && centre.x + radius == limits.wall && centre.y == -centre.x;
      least |= radius == limits.least_radius;
      most |= radius == limits.most_radius;
    }
    EXPECT_TRUE(corner && least && most) << limits.least_radius;
  }
}

TEST(BullseyeRound, FollowingTheHintsIsTheSameAsWatching) {
  for (const Strategy& strategy : kStrategies) {
    Game watched(some_cases(kLevels[2], 2)[1]);
    watched.solve(strategy);
    Game played(watched.the_case());
    for (const Step& step : watched.steps()) {
      const Advice hint = played.hint(strategy);
      ASSERT_EQ(hint.move, step.move);
      EXPECT_EQ(hint.reason.code, step.reason.code);
      ASSERT_TRUE(played.play(blindfold::print(*hint.move)));
    }
    EXPECT_EQ(played.grader().outcome()->verdict, Verdict::AC);
  }
}

}  // namespace
}  // namespace blindfold::bullseye
