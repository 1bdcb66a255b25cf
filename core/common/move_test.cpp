#include "common/move.hpp"

#include <gtest/gtest.h>

#include <array>

namespace blindfold {
namespace {

constexpr std::array<std::string_view, 2> kWords{"find", "N"};

std::string tidied(std::string_view text) {
  const std::optional<Move> move = parse_move(text, kWords);
  return move ? print(*move) : "no move";
}

TEST(Move, IsAWordNumbersOrBothInAnySpacingAndLetterCase) {
  EXPECT_EQ(tidied("n"), "N");
  EXPECT_EQ(tidied(" 250\t−31\r\n"), "250 -31");
  EXPECT_EQ(parse_move("FIND  +17", kWords), (Move{"find", {17}}));
}

TEST(Move, OtherTextIsNoMove) {
  for (const char* text :
       {"", " ", "lose 1", "find N", "1 find", "find17", "1000000000000000000"}) {
    EXPECT_EQ(tidied(text), "no move") << text;
  }
}

TEST(Move, HasALimitedCountOfNumbers) {
  const std::string longest = print({"find", std::vector<Int>(kMostMoveNumbers, 1)});
  EXPECT_EQ(tidied(longest), longest);
  EXPECT_EQ(tidied(longest + " 1"), "no move");
}

}  // namespace
}  // namespace blindfold
