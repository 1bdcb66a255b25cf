#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "semia/grid.hpp"

// The rules, word for word and slowly. Tests check against these, and benchmarks race them.
namespace blindfold::semia::oracle {

inline int quadrant(Cell hider, Cell start) {
  const int di = hider.row - start.row;
  const int dj = hider.column - start.column;
  if (di > 0 && dj > 0) return 1;
  if (dj > 0) return 2;
  return di > 0 ? 4 : 3;
}

inline std::vector<int> quadrants(const Friends& friends, Cell start) {
  std::vector<int> result;
  for (const Cell hider : friends) result.push_back(quadrant(hider, start));
  return result;
}

inline bool legal(const Friends& friends, Cell start) {
  return std::ranges::all_of(friends, [&](Cell hider) {
    return std::abs(hider.row - start.row) > 1 && std::abs(hider.column - start.column) > 1;
  });
}

inline std::vector<Cell> nearest(const Layer& numbers, int number, Cell start) {
  std::vector<Cell> cells;
  int best = 1 << 30;
  for (int u = 0; u < 200; ++u) {
    for (int v = 0; v < 200; ++v) {
      if (numbers[u * 200 + v] != number) continue;
      const int distance =
          (u - start.row) * (u - start.row) + (v - start.column) * (v - start.column);
      if (distance < best) cells.clear();
      best = std::min(best, distance);
      if (distance == best) cells.push_back({u, v});
    }
  }
  return cells;
}

}  // namespace blindfold::semia::oracle
