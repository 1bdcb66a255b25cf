#pragma once

#include <utility>
#include <vector>

// Run 2. Return the nine friends' quadrants, in order. From where Semia stands, a friend is in
//   1 at a greater row and a greater column,   2 at a smaller row and a greater column,
//   3 at a smaller row and a smaller column,   4 at a greater row and a smaller column.
std::vector<int> play_semia();

// At most once: the (row, column) offset of the nearest cell that holds x, which some cell must.
// Among equally near cells it may give any.
std::pair<int, int> Find(int x);

// At most four times: the number x rows and y columns away, where x and y are -1, 0 or 1.
int Get(int x, int y);
