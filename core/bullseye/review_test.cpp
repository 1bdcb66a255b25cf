#include "bullseye/review.hpp"

#include <gtest/gtest.h>

#include "bullseye/testing.hpp"

namespace blindfold::bullseye {
namespace {

const Case kCase{kLevels[2], {{100, -200}, 600'000'000}};

std::vector<Throw> throws_at(std::initializer_list<Point> darts) {
  Grader grader(kCase);
  for (const Point dart : darts) grader.throw_at(dart);
  return grader.throws();
}

TEST(BullseyeReview, NamesTheThreeNearestPointsOnceEach) {
  const auto throws = throws_at({{0, 0}, {103, -200}, {101, -200}, {101, -200}, {100, -202}});
  const std::vector<Clue> clues = nearest_to_centre(kCase.board, throws);
  ASSERT_EQ(clues.size(), 3);
  EXPECT_EQ(clues[0].number, 3);
  EXPECT_EQ(clues[0].offset, (Point{1, 0}));
  EXPECT_EQ(clues[1].offset, (Point{0, -2}));
  EXPECT_EQ(clues[2].number, 2);
}

TEST(BullseyeReview, ADartOffTheWallIsNoClue) {
  const auto throws = throws_at({{Int{1} << 60, 0}});
  EXPECT_TRUE(nearest_to_centre(kCase.board, throws).empty());
  EXPECT_TRUE(grazing_the_rim(kCase.board, throws).empty());
}

TEST(BullseyeReview, FindsTheFourEndsOfTheChords) {
  const std::vector<Throw> throws = played_out(kCase, row_named(kStrategies, "chords")).throws();
  std::vector<Clue> clues = grazing_the_rim(kCase.board, throws);
  std::erase_if(clues, [](const Clue& clue) { return clue.number <= 121; });
  EXPECT_EQ(clues.size(), 4);
}

TEST(BullseyeReview, KeepsTheDartOfABunchThatIsClosestToTheRim) {
  const auto throws = throws_at({{600'000'101, -200}, {600'000'100, -199}, {600'000'090, -200}});
  const std::vector<Clue> clues = grazing_the_rim(kCase.board, throws);
  ASSERT_EQ(clues.size(), 1);
  EXPECT_EQ(clues[0].number, 2);
  EXPECT_EQ(clues[0].excess, 1);
}

}  // namespace
}  // namespace blindfold::bullseye
