#include "semia/grid.hpp"

#include <gtest/gtest.h>

#include "common/random.hpp"
#include "semia/oracle.hpp"

namespace blindfold::semia {
namespace {

std::vector<Cell> listed(const Ties& ties) {
  std::vector<Cell> cells(ties.size());
  for (int index = 0; index < ties.size(); ++index) cells[index] = ties[index];
  return cells;
}

TEST(SemiaFind, AgreesWithAScanOnDenseAndSparseGrids) {
  Random random(1);
  int tied = 0;
  for (const int one_in : {1, 2, 5, 30, 300, 5000}) {
    Layer numbers(200 * 200, 1);
    for (auto& number : numbers) {
      if (random.between(1, one_in) == 1) number = random.between(2, 24);
    }
    const Grid grid(numbers);
    for (int query = 0; query < 300; ++query) {
      const Cell from{random.between(0, 199), random.between(0, 199)};
      const int number = random.between(1, 24);
      const std::vector<Cell> expected = oracle::nearest(numbers, number, from);
      ASSERT_EQ(listed(grid.nearest(number, from)), expected);
      tied += expected.size() > 1;
    }
  }
  EXPECT_GT(tied, 50);
}

TEST(SemiaFind, ListsAWholeRingOfTies) {
  Layer numbers(200 * 200, 1);
  for (int u = 0; u < 200; ++u) {
    for (int v = 0; v < 200; ++v) {
      if ((u - 100) * (u - 100) + (v - 100) * (v - 100) >= 5525) numbers[u * 200 + v] = 2;
    }
  }
  const std::vector<Cell> ring = listed(Grid(numbers).nearest(2, {100, 100}));
  EXPECT_EQ(ring.size(), 48);  // 5525 = 5² · 13 · 17
  EXPECT_EQ(ring, oracle::nearest(numbers, 2, {100, 100}));
}

TEST(SemiaGrid, MustBe200By200WithNumbersFrom1To24) {
  std::vector rows(200, std::vector(200, 7));
  EXPECT_EQ(Grid::checked(rows)->largest(), 7);
  for (const int number : {0, 25, 257, -1}) {
    rows[3][4] = number;
    EXPECT_EQ(Grid::checked(rows).error().code, "semia.gridNumber");
    EXPECT_EQ(Grid::checked(rows).error().numbers, (std::vector<Int>{3, 4, number}));
  }
  rows[2].push_back(1);
  EXPECT_EQ(Grid::checked(rows).error().code, "semia.gridColumns");
  rows.pop_back();
  EXPECT_EQ(Grid::checked(rows).error().code, "semia.gridRows");
}

}  // namespace
}  // namespace blindfold::semia
