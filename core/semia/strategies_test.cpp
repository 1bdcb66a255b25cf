#include "semia/strategies.hpp"

#include <gtest/gtest.h>

#include <set>

#include "semia/cases.hpp"
#include "semia/chevron.hpp"
#include "semia/oracle.hpp"
#include "semia/senses.hpp"

namespace blindfold::semia {
namespace {

// Every other board is an awkward one.
Friends board(int seed, int count = 9) {
  Random random(seed);
  return seed % 2 == 0 ? random_friends(random, count) : awkward_friends(random, count, seed / 2);
}

Survey survey(Scheme scheme, const Friends& friends) {
  const auto codebook = codebook_for(scheme, static_cast<int>(friends.size()));
  return verify(*codebook, friends, write_grid(*codebook, friends));
}

void expect_right_on_1000_boards(Scheme scheme) {
  const auto codebook = codebook_for(scheme, 9);
  for (int seed = 0; seed < 1000; ++seed) {
    const Friends friends = board(seed);
    const Grid grid = write_grid(*codebook, friends);
    ASSERT_EQ(std::ranges::max(grid.numbers()), scheme.numbers) << "seed " << seed;
    ASSERT_GE(std::ranges::min(grid.numbers()), 1) << "seed " << seed;
    const Survey result = verify(*codebook, friends, grid);
    ASSERT_GE(result.legal, 73 * 73) << "seed " << seed;
    ASSERT_EQ(result.wrong, 0) << "seed " << seed;
  }
}

TEST(SemiaStrategies, CornerIsAlwaysRightWith24) {
  expect_right_on_1000_boards({&row_named(kStrategies, "corner"), 24});
}
TEST(SemiaStrategies, BeaconIsAlwaysRightWith17) {
  expect_right_on_1000_boards({&row_named(kStrategies, "beacon"), 17});
}
TEST(SemiaStrategies, ChevronIsAlwaysRightWith16) {
  expect_right_on_1000_boards({&row_named(kStrategies, "chevron"), 16});
}
TEST(SemiaStrategies, WheelIsAlwaysRightWith15) {
  expect_right_on_1000_boards({&row_named(kStrategies, "wheel"), 15});
}

TEST(SemiaStrategies, WheelIsCaughtWith14) {
  // With everyone above her, the value has the last of the 75 cases.
  const Scheme fourteen{&row_named(kStrategies, "wheel"), 14};
  EXPECT_EQ(survey(fourteen, Friends(9, Cell{0, 0})).wrong, 10'000);
  int broken = 0;
  for (int seed = 0; seed < 40; seed += 2) broken += survey(fourteen, board(seed)).wrong > 0;
  EXPECT_GT(broken, 0) << "random boards catch it too";
}

TEST(SemiaStrategies, OurBestIsTheWheel) { EXPECT_EQ(kOurBest, 15); }

TEST(SemiaStrategies, ChevronAndWheelSayThatTheyNeedNineFriends) {
  for (const auto* name : {"chevron", "wheel"}) {
    const Result<Scheme> scheme = scheme_for(Options{name}, 8);
    ASSERT_FALSE(scheme);
    EXPECT_EQ(scheme.error().code, "semia.needs");
    EXPECT_EQ(scheme.error().subject, "semia.needsFriends");
    EXPECT_EQ(scheme.error().numbers[0], 9);
  }
}

TEST(SemiaStrategies, GuessFailsOnAboutThreeStartsInFour) {
  const Survey result = survey({&row_named(kStrategies, "guess"), 23}, board(0));
  EXPECT_NEAR(1.0 * result.wrong / result.legal, 0.75, 0.05);
}

TEST(SemiaStrategies, OneNumberFewerIsCaught) {
  const Friends largest_answer(9, Cell{199, 0});
  for (const Scheme scheme : {Scheme{&row_named(kStrategies, "corner"), 23},
                              Scheme{&row_named(kStrategies, "beacon"), 16}}) {
    EXPECT_EQ(survey(scheme, largest_answer).wrong, 10'000);
    int broken = 0;
    for (int seed = 0; seed < 120; seed += 2) broken += survey(scheme, board(seed)).wrong > 0;
    EXPECT_GT(broken, 10);
    EXPECT_LT(broken, 45);
  }
}

TEST(SemiaStrategies, AnyFriendsAndNumbersWorkExactlyWhenFourDigitsAreEnough) {
  for (int count = 1; count <= 9; ++count) {
    for (int numbers = 3; numbers <= 24; ++numbers) {
      const int capacity = (numbers - 1) * (numbers - 1) * (numbers - 1) * (numbers - 1);
      const Friends largest_answer(count, Cell{199, 0});
      for (const auto& [strategy, coded] :
           {std::pair{&row_named(kStrategies, "corner"), count},
            std::pair{&row_named(kStrategies, "beacon"), count - 1}}) {
        const bool enough = capacity >= 1 << (2 * coded);
        EXPECT_EQ(survey({strategy, numbers}, largest_answer).wrong == 0, enough);
        if (!enough) continue;
        EXPECT_EQ(survey({strategy, numbers}, board(count * numbers, count)).wrong, 0);
      }
    }
  }
}

TEST(SemiaStrategies, FewerFriendsNeedFewerGets) {
  for (const auto& [count, gets] : {std::pair{1, 0}, {3, 1}, {5, 2}, {9, 4}}) {
    EXPECT_EQ(survey({&row_named(kStrategies, "beacon"), 17}, board(2, count)).most_gets, gets);
  }
}

TEST(SemiaStrategies, EachBeaconCellSpeaksForTwoFriends) {
  const Friends friends = board(4);
  const Grid grid = write_grid(*codebook_for({&row_named(kStrategies, "beacon"), 17}, 9), friends);
  for (int row = 0; row < 200; ++row) {
    for (int column = 0; column < 200; ++column) {
      const Cell cell{row, column};
      const int slot =
          2 * (std::abs(row - friends[0].row) % 2) + std::abs(column - friends[0].column) % 2;
      const int digit = oracle::quadrant(friends[2 * slot + 1], cell) - 1 +
                        4 * (oracle::quadrant(friends[2 * slot + 2], cell) - 1);
      ASSERT_EQ(grid.at(cell), cell == friends[0] ? 17 : 1 + digit);
    }
  }
}

// Links and replays hold a board and a strategy, and count on the same grid coming back.
TEST(SemiaStrategies, ChevronWritesTheGridsOfTheFirstRelease) {
  std::uint32_t hash = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const Grid grid = write_grid(Chevron(9, 16), board(seed));
    for (const int number : grid.numbers()) hash = 31 * hash + number;
  }
  EXPECT_EQ(hash, 3196140546U);
}

TEST(SemiaVerifier, AgreesWithPlayingEachStartAgainstTheRules) {
  const Friends friends = board(6);
  const auto codebook = codebook_for({&row_named(kStrategies, "guess"), 23}, 9);
  const Grid grid = write_grid(*codebook, friends);
  const Survey result = verify(*codebook, friends, grid);
  for (int row = 50; row < 150; ++row) {
    for (int column = 50; column < 150; ++column) {
      const Cell start{row, column};
      Senses senses(grid, start, 0);
      const bool right =
          quadrants_in(seek_friends(*codebook, senses), 9) == oracle::quadrants(friends, start);
      const StartResult expected = !oracle::legal(friends, start) ? StartResult::kIllegal
                                   : right                        ? StartResult::kRight
                                                                  : StartResult::kWrong;
      ASSERT_EQ(result.starts[(row - 50) * 100 + column - 50], expected);
    }
  }
}

TEST(SemiaVerifier, CatchesAFaultOnOneSideOfATie) {
  // A stray marker on an odd cell is as near as (0, 0) to the starts on the anti-diagonal.
  const auto codebook = codebook_for({&row_named(kStrategies, "corner"), 24}, 9);
  Friends mixed(9, Cell{0, 199});
  mixed[0] = {199, 0};
  Layer tied = write_grid(*codebook, mixed).numbers();
  tied[index_of({199, 199})] = 24;
  const Survey result = verify(*codebook, mixed, Grid(tied));
  ASSERT_TRUE(result.first_failure);
  EXPECT_EQ(result.first_failure->start, (Cell{50, 149}));
  EXPECT_EQ(result.first_failure->tie, 1);
}

TEST(SemiaBoards, SpreadFriendsMakeAHundredRegions) {
  Random random(1);
  const Friends friends = awkward_friends(random, 9, 0);
  std::set<std::vector<int>> answers;
  for (int row = 50; row < 150; ++row) {
    for (int column = 50; column < 150; ++column) {
      if (oracle::legal(friends, {row, column})) {
        answers.insert(oracle::quadrants(friends, {row, column}));
      }
    }
  }
  EXPECT_EQ(answers.size(), 100);
}

}  // namespace
}  // namespace blindfold::semia
