#include "semia/puzzle.hpp"

#include <gtest/gtest.h>

#include "common/round.hpp"
#include "common/testing.hpp"
#include "semia/oracle.hpp"

namespace blindfold::semia {
namespace {

using Semia = Round<Puzzle>;

// From (100, 100) the quadrants are 1 2 3 4 1 2 3 4 1.
constexpr std::string_view kInput =
    "100 100\n111 140\n20 150\n0 0\n199 0\n102 102\n98 102\n98 98\n102 98\n199 199\n";

Semia sample(const Options& options = {}) { return std::move(*Semia::from_input(kInput, options)); }

std::string reason_after(std::initializer_list<std::string_view> moves) {
  Semia round = sample();
  for (const auto move : moves) EXPECT_TRUE(round.play(move)) << move;
  EXPECT_EQ(round.steps().back().reply, "WA");
  return round.grader().outcome() ? round.grader().outcome()->reason.code : "no verdict";
}

TEST(SemiaRound, RepliesAsWorkedByHand) {
  Semia round = sample();
  EXPECT_EQ(*round.play("find 17"), "11 40");
  EXPECT_EQ(*round.play("get 1 0"), "10");    // Slot 0: quadrants 2 and 3.
  EXPECT_EQ(*round.play("GET\t0  0"), "10");  // Slot 2: quadrants 2 and 3.
  EXPECT_EQ(*round.play("get 0 1"), "4");     // Slot 3: quadrants 4 and 1.
  EXPECT_EQ(*round.play("answer 1 2 3 4 1 2 3 4 1"), "AC");
}

TEST(SemiaRound, EachBrokenRuleHasItsOwnReason) {
  EXPECT_EQ(reason_after({"find 17", "find 17"}), "semia.secondFind");
  EXPECT_EQ(reason_after({"find 18"}), "semia.absentNumber");
  EXPECT_EQ(reason_after({"find 0"}), "semia.absentNumber");
  EXPECT_EQ(reason_after({"find 4294967313"}), "semia.absentNumber");
  EXPECT_EQ(reason_after({"get 0 0", "get 0 0", "get 0 0", "get 0 0", "get 0 0"}),
            "semia.fifthGet");
  EXPECT_EQ(reason_after({"get 2 0"}), "semia.outsideWindow");
  EXPECT_EQ(reason_after({"get 0 4294967296"}), "semia.outsideWindow");
  EXPECT_EQ(reason_after({"answer 1 2 3 4 1 2 3 4"}), "semia.answerLength");
  EXPECT_EQ(reason_after({"answer 1 2 3 4 1 2 3 4 5"}), "semia.noSuchQuadrant");
  EXPECT_EQ(reason_after({"answer 1 2 3 4 1 2 3 4 2"}), "semia.wrongQuadrant");
}

TEST(SemiaRound, TextThatIsNoMoveSpendsNothing) {
  Semia round = sample();
  const std::string before = round.code();
  for (const auto* text : {"", "find", "find 1 2", "get 0", "get a b", "17", "jump 1"}) {
    EXPECT_EQ(round.play(text).error().code, "move.unknown") << text;
  }
  EXPECT_EQ(round.code(), before);
}

TEST(SemiaRound, TheSolverWinsAndItsCodeReplays) {
  for (const auto* strategy : {"beacon", "corner", "chevron", "wheel"}) {
    for (int seed = 0; seed < 40; ++seed) {
      Semia round = std::move(*Semia::from_seed(seed, {strategy}));
      const Case& dealt = round.the_case();
      ASSERT_TRUE(oracle::legal(dealt.friends, dealt.start));
      round.solve(**strategy_named<Puzzle>(strategy));
      const auto copy = Semia::from_code(round.code());
      ASSERT_EQ(copy->the_case(), dealt);
      ASSERT_EQ(copy->grader().outcome()->verdict, Verdict::AC);
      ASSERT_TRUE(std::ranges::equal(copy->grader().memory().answer,
                                     oracle::quadrants(dealt.friends, dealt.start)));
    }
  }
}

TEST(SemiaHints, WinFromAnyOpeningOrSayWhyNot) {
  Random random(3);
  int won = 0;
  int lost = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Semia round = std::move(*Semia::from_seed(seed, {}));
    int parities = 0;
    bool repeated = false;
    for (int gets = random.between(0, 4); gets > 0; --gets) {
      const Move get{"get", {random.between(-1, 1), random.between(-1, 1)}};
      const int parity = 1 << (2 * (get.numbers[0] & 1) + (get.numbers[1] & 1));
      repeated = repeated || (parities & parity) != 0;
      parities |= parity;
      ASSERT_TRUE(round.play(print(get)));
    }
    while (const auto move = round.hint(kStrategies[0]).move) ASSERT_TRUE(round.play(print(*move)));
    if (repeated) {
      ASSERT_EQ(round.hint(kStrategies[0]).reason.code, "semia.step.lostGets");
      ++lost;
    } else {
      ASSERT_EQ(round.grader().outcome()->verdict, Verdict::AC);
      ++won;
    }
  }
  EXPECT_GT(won, 20);
  EXPECT_GT(lost, 20);
}

TEST(SemiaHints, SayWhenFindWasSpentOnAnotherNumber) {
  Semia round = sample();
  ASSERT_TRUE(round.play("find 10"));
  EXPECT_FALSE(round.hint(kStrategies[0]).move);
  EXPECT_EQ(round.hint(kStrategies[0]).reason.code, "semia.step.lostFind");
}

TEST(SemiaExcerpt, ReplaysAContestantsCallsInAShortCode) {
  Random random(5);
  Layer numbers(200 * 200);
  for (auto& number : numbers) number = random.between(1, 24);
  const Grid grid(numbers);
  for (int trial = 0; trial < 100; ++trial) {
    const Case dealt = deal(random, random_friends(random, 9), {});
    const std::vector<Move> moves{{"get", {1, -1}}, {"find", {random.between(1, 24)}}};
    Semia round(excerpt_case(dealt.friends, {dealt.start, dealt.tie}, grid, moves));
    for (const Move& move : moves) ASSERT_TRUE(round.play(print(move)));

    const auto copy = Semia::from_code(round.code());
    const auto ties = oracle::nearest(numbers, static_cast<int>(moves[1].numbers[0]), dealt.start);
    EXPECT_EQ(copy->steps()[0].reply, std::to_string(grid.at(dealt.start + Offset{1, -1})));
    EXPECT_EQ(dealt.start + copy->grader().memory().found, ties[dealt.tie % ties.size()]);
    EXPECT_LT(round.code().size(), 160);
  }
}

// Links like these are in people's posts. They must open in every later release.
TEST(SemiaCodes, FormatVersion1OfAStrategysRoundOpensWhole) {
  const std::string code =
      "semia.1.C2oC3Y30iA7S3F8N4Z8C5N4S5C5F6S5A7Q7Q7F6F8W3X86K1i00i02i21i02I2222422222wpaR";
  const auto round = Semia::from_code(code);
  ASSERT_TRUE(round);
  EXPECT_EQ(print_case(round->the_case()),
            "50 61\n111 58\n129 71\n139 81\n71 89\n81 98\n89 111\n119 119\n98 129\n60 138\n");
  EXPECT_EQ(round->the_case().scheme, (Scheme{&row_named(kStrategies, "guess"), 23}));
  EXPECT_EQ(print(*round->steps().at(3).move), "get 1 1");
  EXPECT_EQ(round->grader().outcome()->reason.numbers, (std::vector<Int>{0, 2, 4}));
  EXPECT_EQ(round->code(), code);
}

TEST(SemiaCodes, FormatVersion1OfAContestantsRoundOpensWhole) {
  const std::string code =
      "semia.1.Y3T1R4J80imV2LaL2mBcU1iM1DcTcIbJaBaiS96Gb0M1kR4J8w1R4L8gT4J8C1T4L8gP4J8C1R4H8gP4L8g"
      "T4H8gP4H8g00M19M1iL10i02i21i02I2464642242odId";
  const auto round = Semia::from_code(code);
  ASSERT_TRUE(round);
  EXPECT_EQ(round->the_case().start, (Cell{73, 131}));
  EXPECT_EQ(print(*round->steps().at(0).move), "find 24");
  EXPECT_EQ(round->steps().at(0).reply, "-73 -131");
  EXPECT_EQ(round->grader().outcome()->reason.numbers, (std::vector<Int>{8, 1, 2}));
  EXPECT_EQ(round->code(), code);
}

TEST(SemiaFormat, PrintsWhatItRead) {
  EXPECT_EQ(print_case(sample().the_case()), kInput);
  const Semia round = sample();
  const std::string text = print_handover(round.grader().grid(), {100, 101});
  EXPECT_EQ(std::ranges::count(text, '\n'), 201);
  Reader reader(text);
  const auto handover = reader.finish(read_handover(reader));
  EXPECT_EQ(handover->grid.numbers(), round.grader().grid().numbers());
  EXPECT_EQ(handover->start, (Cell{100, 101}));
}

TEST(SemiaFormat, NamesTheLineAndTheCause) {
  const auto fault = [](std::string_view text, const Options& options) {
    return error_of(Semia::from_input(text, options));
  };
  EXPECT_EQ(fault("49 50\n", {}), "input.outOfRange 1 50 149 semia.startRow '49'");
  EXPECT_EQ(fault("50 50\r\n\r\n7 200", {}), "input.outOfRange 3 0 199 semia.friendColumn '200'");
  EXPECT_EQ(fault("50 50\n7 7\n51 9", {}), "semia.illegalStart 3 51 9 50 50");
  EXPECT_EQ(fault("50 50\n7 7\n", {}), "input.endsEarly 2 semia.friendRow");
  EXPECT_EQ(fault(std::string(kInput) + "5", {}), "input.extra 11 '5'");
  EXPECT_EQ(fault("50 50\n7 7\n", {"chevron", 1}),
            "semia.needs 9 9 1 semia.needsFriends 'chevron'");
  EXPECT_TRUE(Semia::from_input("50 50\n7 7\n", {"", 1}));
}

}  // namespace
}  // namespace blindfold::semia
