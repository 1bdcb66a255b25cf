#pragma once

#include <utility>
#include <vector>

// Run 1. Given the nine friends' (row, column), return 200 rows of 200 numbers from 1 to 24.
std::vector<std::vector<int>> play_spirit(std::vector<std::pair<int, int>>& hider_positions);
