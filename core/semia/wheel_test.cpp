#include "semia/wheel.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

namespace blindfold::semia {
namespace {

using Names = std::vector<std::string>;

// All 256 sets of B to I, each in alphabetical order.
Names all_sets() {
  Names sets{""};
  for (const char letter : std::string("BCDEFGHI")) {
    for (const std::string& set : Names(sets)) sets.push_back(set + letter);
  }
  return sets;
}

bool nested(const std::string& one, const std::string& other) {
  return std::ranges::includes(one, other) || std::ranges::includes(other, one);
}

// Those friends are on the top row, and everyone else on the bottom one.
Friends with_highest(const std::string& letters) {
  Friends friends(9, Cell{199, 199});
  for (const char letter : letters) friends[letter - 'A'].row = 0;
  return friends;
}

TEST(SemiaWheel, TheFirstHandTurnsAndIsComplemented) {
  const WheelView first = wheel_view(with_highest("BCEF"));
  EXPECT_EQ(first.hand, 0);
  EXPECT_EQ(first.sets, (Names{"BCDE", "BCDF", "BCEF", "BCDG", "BCEG"}));
  const WheelView last = wheel_view(with_highest("BCDH"));
  EXPECT_EQ(last.hand, 6);
  EXPECT_EQ(last.sets, (Names{"BCDH", "BCEH", "BDEH", "BCFH", "BDFH"}));
  const WheelView complement = wheel_view(with_highest("EFGI"));
  EXPECT_EQ(complement.hand, 13);
  EXPECT_EQ(complement.turn, 6);
  EXPECT_EQ(complement.sets, (Names{"EFGI", "DFGI", "CFGI", "DEGI", "CEGI"}));
}

TEST(SemiaWheel, FriendsOnOneRowRankByLetter) {
  EXPECT_EQ(wheel_view(with_highest("")).highest, "BCDE");
  EXPECT_EQ(wheel_view(with_highest("HI")).highest, "BCHI");
  EXPECT_EQ(wheel_view(with_highest("ADEGHI")).highest, "DEGH");
}

TEST(SemiaWheel, FourteenHandsDealEachSetOfFourOnce) {
  std::map<int, Names> hands;
  for (const std::string& set : all_sets()) {
    if (set.size() != 4) continue;
    const WheelView view = wheel_view(with_highest(set));
    EXPECT_EQ(view.highest, set);
    EXPECT_EQ(std::ranges::count(view.sets, set), 1);
    hands[view.hand] = view.sets;
  }
  ASSERT_EQ(hands.size(), 14);
  std::set<std::string> dealt;
  for (const auto& [number, sets] : hands) {
    EXPECT_EQ(sets.size(), 5);
    dealt.insert(sets.begin(), sets.end());
  }
  EXPECT_EQ(dealt.size(), 70);
}

TEST(SemiaWheel, EachHandHas75SubsetsAndSupersets) {
  const Deck& deck = Wheel::deck();
  for (int hand = 0; hand < 14; ++hand) {
    std::set<std::string> expected;
    for (const std::string& above : all_sets()) {
      for (const FriendSet set : deck.hand(hand)) {
        if (nested(above, letters_of(set))) expected.insert(above);
      }
    }
    EXPECT_EQ(expected.size(), 75);
    std::set<std::string> listed;
    for (int at = 0; at < deck.cases; ++at) listed.insert(letters_of(deck.above[hand][at]));
    EXPECT_EQ(listed, expected);
  }
  EXPECT_EQ(Wheel(9, 15).values, 38'400);
  EXPECT_EQ(Wheel(9, 15).capacity, 38'416);
}

TEST(SemiaWheel, EveryCaseOfEverySetComesBackFromItsValue) {
  const Wheel wheel(9, 15);
  const Cell start{100, 100};
  int tried = 0;
  for (const std::string& highest : all_sets()) {
    if (highest.size() != 4) continue;
    // A is down and right of her.
    const Friends friends = with_highest(highest);
    const Offset found = write_grid(wheel, friends).nearest(15, start)[0] - start;
    for (const std::string& above : all_sets()) {
      if (!nested(above, highest)) continue;
      const int left = ++tried % 256;
      Answer answer = answer_part(0, 1);
      for (int index = 1; index < 9; ++index) {
        const bool up = above.find(friend_name(index)) != std::string::npos;
        answer |= answer_part(index, (left >> (index - 1) & 1) != 0 ? (up ? 3 : 4) : (up ? 2 : 1));
      }
      const int value = wheel.pack(friends, answer);
      ASSERT_LT(value, 38'400);
      ASSERT_EQ(wheel.unpack(found, value), answer) << highest << " with " << above << " above";
    }
  }
  EXPECT_EQ(tried, 70 * 31);
}

}  // namespace
}  // namespace blindfold::semia
