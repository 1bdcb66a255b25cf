#include "common/round.hpp"

#include <gtest/gtest.h>

#include "common/testing.hpp"

namespace blindfold {
namespace {

// Add up to the goal, and not past it.
struct Toy : PuzzleDefaults {
  using Case = Int;

  struct Grader {
    explicit Grader(Case goal) : goal(goal) {}

    Result<std::string> apply(const Move& move) {
      if (move.word.empty() || move.numbers.size() != 1) return Note("move.unknown");
      sum += move.numbers[0];
      return std::to_string(sum);
    }

    std::optional<Outcome> outcome() const {
      if (sum < goal) return std::nullopt;
      return Outcome{sum == goal ? Verdict::AC : Verdict::WA};
    }

    Int goal;
    Int sum = 0;
  };

  static constexpr std::string_view name = "toy";
  static constexpr std::array<std::string_view, 1> words{"add"};
  struct Strategy {
    std::string_view name;
  };
  static constexpr std::array strategies{Strategy{"leap"}, Strategy{"bound"}};
  static constexpr std::array<std::string_view, 1> layers{"sum"};
  static constexpr Option level{"level", 0, 0};
  static constexpr std::array ladder{Rung{}};
  static int level_of(Case) { return 0; }

  static Result<Case> generate(Random& random, const Options& options) {
    if (const Failure failure = check_level(options.level, level)) return *failure;
    return random.between<Int>(1, 99);
  }
  static Case load(Reader& reader) { return reader.integer("goal", 1, 99); }
  static Case read(Reader& reader, const Options&) { return load(reader); }
  static std::string print(Case goal) { return line_of({goal}); }
  static std::vector<Int> save(Case goal) { return {goal}; }
  static Advice hint(const Grader& grader, const Strategy&) {
    return {Move{words[0], {grader.goal - grader.sum}}, Note("the rest")};
  }
  static std::vector<Advice> solve(Case goal, const Strategy& strategy) {
    return {{std::nullopt, Note("a thought")}, hint(Grader(goal), strategy)};
  }
};

// The goal is 10, and the sum is 6.
Round<Toy> three_moves_in() {
  Round<Toy> round(10);
  for (const char* move : {"add 1", "add 2", "add 3"}) EXPECT_TRUE(round.play(move));
  return round;
}

TEST(Round, SeekingShowsAPrefixAndKeepsTheRest) {
  Round<Toy> round = three_moves_in();
  for (const auto& [steps, sum] : {std::pair{1, 1}, {2, 3}, {-5, 0}, {99, 6}}) {
    round.seek(steps);
    EXPECT_EQ(round.grader().sum, sum);
    EXPECT_EQ(round.length(), 3);
  }
}

TEST(Round, LookingBackRefundsNothing) {
  Round<Toy> round = three_moves_in();
  round.seek(1);
  EXPECT_EQ(*round.play("add 1"), "7");
  EXPECT_EQ(round.cursor(), 4);
}

TEST(Round, TruncatingUndoesMoves) {
  Round<Toy> round = three_moves_in();
  round.truncate(1);
  EXPECT_EQ(*round.play("add 1"), "2");
  EXPECT_EQ(round.length(), 2);
}

TEST(Round, WhatIsNoMoveLeavesTheRoundAsItWas) {
  Round<Toy> round = three_moves_in();
  round.seek(1);
  EXPECT_EQ(error_of(round.play("take 1")), "move.unknown toy.moves 'take 1'");
  EXPECT_EQ(error_of(round.play("add")), "move.unknown toy.moves 'add'");
  EXPECT_EQ(round.cursor(), 1);
  EXPECT_EQ(round.length(), 3);
  EXPECT_EQ(round.grader().sum, 1);
}

TEST(Round, HasNoMoveOrHintAfterTheVerdict) {
  Round<Toy> round = three_moves_in();
  EXPECT_EQ(round.hint(Toy::strategies[0]).move, (Move{"add", {4}}));
  ASSERT_TRUE(round.play("add 5"));
  EXPECT_EQ(round.hint(Toy::strategies[0]).reason.code, "move.afterVerdict");
  round.seek(0);
  EXPECT_EQ(round.play("add 1").error().code, "move.afterVerdict");
  EXPECT_EQ(round.length(), 4);
}

TEST(Round, SolvingReplacesTheMovesAndKeepsRemarks) {
  Round<Toy> round = three_moves_in();
  round.solve(Toy::strategies[0]);
  ASSERT_EQ(round.length(), 2);
  EXPECT_EQ(round.steps()[0].reason.code, "a thought");
  EXPECT_EQ(round.steps()[1].reply, "10");
  EXPECT_EQ(round.grader().outcome().value().verdict, Verdict::AC);
  EXPECT_EQ(Round<Toy>::from_code(round.code())->length(), 1);
}

TEST(Round, ItsCodeHoldsTheCaseAndTheMovesUpToTheCursor) {
  Round<Toy> round = three_moves_in();
  round.seek(2);
  const auto opened = Round<Toy>::from_code(round.code());
  ASSERT_TRUE(opened);
  EXPECT_EQ(opened->the_case(), 10);
  EXPECT_EQ(opened->grader().sum, 3);
  EXPECT_EQ(Round<Toy>::from_code(round.code(99))->grader().sum, 6);
}

TEST(Round, AWellFormedCodeOfAnIllegalRoundIsDamaged) {
  const Move win{"add", {5}};
  for (const Saved& saved :
       std::vector<Saved>{{}, {{100}}, {{5, 5}}, {{5}, {Move{"add"}}}, {{5}, {win, win}}}) {
    EXPECT_EQ(error_of(Round<Toy>::from_code(encode("toy", Toy::words, saved))), "code.damaged");
  }
}

TEST(Round, OpensFromAnInputOrSaysWhyNot) {
  EXPECT_EQ(Round<Toy>::from_input("42\r\n", {})->the_case(), 42);
  EXPECT_EQ(error_of(Round<Toy>::from_input("42\n7", {})), "input.extra 2 '7'");
}

TEST(Round, ASeedGivesTheSameCaseEverywhere) {
  // SplitMix64's first output for the seed 0.
  EXPECT_EQ(Round<Toy>::from_seed(0, {})->the_case(), 1 + 0xE220A8397B1DCDAF % 99);
  EXPECT_EQ(error_of(Round<Toy>::from_seed(0, {.level = 1})), "option.level 0 0 1");
}

TEST(Round, AStrategyIsNamedInAnyLetterCaseOrLeftToTheDefault) {
  EXPECT_EQ((*strategy_named<Toy>(""))->name, "leap");
  EXPECT_EQ((*strategy_named<Toy>("Bound"))->name, "bound");
  EXPECT_EQ(error_of(strategy_named<Toy>("crawl")), "option.strategy 'crawl'");
}

}  // namespace
}  // namespace blindfold
