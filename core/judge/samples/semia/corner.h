// The known solution in two halves, so that each sample shows only how it departs from it.
#pragma once

#include <utility>
#include <vector>

std::pair<int, int> Find(int x);
int Get(int x, int y);

using Cell = std::pair<int, int>;
using Friends = std::vector<Cell>;
using Grid = std::vector<std::vector<int>>;
using Answer = std::vector<int>;

constexpr int kPowers[4] = {1, 23, 23 * 23, 23 * 23 * 23};

inline Grid write_grid(const Friends& friends) {
  Grid grid(200, std::vector<int>(200));
  for (int i = 0; i < 200; ++i) {
    for (int j = 0; j < 200; ++j) {
      int value = 0;
      for (const auto& [y, x] : friends) value = value * 4 + (x > j ? y <= i : 2 + (y > i));
      grid[i][j] = 1 + value / kPowers[i % 2 * 2 + j % 2] % 23;
    }
  }
  grid[0][0] = 24;
  return grid;
}

inline Cell locate() {
  const auto [down, right] = Find(24);
  return {-down, -right};
}

inline int read_value(Cell start) {
  int value = 0;
  for (int x = 0; x < 2; ++x) {
    for (int y = 0; y < 2; ++y) {
      value += (Get(x, y) - 1) * kPowers[((start.first + x) & 1) * 2 + ((start.second + y) & 1)];
    }
  }
  return value;
}

inline Answer unpack(int value) {
  Answer answer(9);
  for (int k = 8; k >= 0; --k, value /= 4) answer[k] = value % 4 + 1;
  return answer;
}

inline Answer solve() { return unpack(read_value(locate())); }
