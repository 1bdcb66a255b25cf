// A sample grader for Semia that speaks the contest's two-run text format. It needs nothing but
// this folder:
//
//   g++ -O2 -I. solution.cpp sample_grader.cpp -o solution
//   ./solution < sample.in | ./solution
//
// Run 1 reads Semia's start and the nine friends, and prints the grid and the start. Run 2 reads
// those, and prints the nine quadrants. The length of the input tells which run it is.

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <random>

#include "semia.h"
#include "spirit.h"

namespace {

constexpr int kSide = 200;
constexpr int kFriends = 9;

std::vector<std::vector<int>> grid;  // Empty in run 1.
int start_row, start_column, finds, gets_made;

void require(bool rule, const char* otherwise) {
  if (rule) return;
  std::fprintf(stderr, "Wrong answer: %s\n", otherwise);
  std::exit(1);
}

void print_line(const std::vector<int>& numbers) {
  for (std::size_t k = 0; k < numbers.size(); ++k) std::printf(k ? " %d" : "%d", numbers[k]);
  std::printf("\n");
}

void run_spirit(const std::vector<int>& input) {
  std::vector<std::pair<int, int>> friends;
  for (int k = 1; k <= kFriends; ++k) friends.emplace_back(input[2 * k], input[2 * k + 1]);
  const std::vector<std::vector<int>> rows = play_spirit(friends);
  require(rows.size() == kSide, "the grid does not have 200 rows");
  for (const auto& row : rows) {
    require(row.size() == kSide, "a row does not have 200 numbers");
    for (const int number : row) require(1 <= number && number <= 24, "a number is not in 1..24");
  }
  for (const auto& row : rows) print_line(row);
  print_line({input[0], input[1]});
}

void run_semia(const std::vector<int>& input) {
  auto next = input.begin();
  for (int row = 0; row < kSide; ++row, next += kSide) grid.emplace_back(next, next + kSide);
  start_row = next[0];
  start_column = next[1];
  const std::vector<int> quadrants = play_semia();
  require(quadrants.size() == kFriends, "the answer does not have nine quadrants");
  print_line(quadrants);
}

bool is_start(int row, int column) {
  return 50 <= row && row <= 149 && 50 <= column && column <= 149;
}

}  // namespace

std::pair<int, int> Find(int x) {
  require(!grid.empty(), "Find was called in run 1");
  require(++finds <= 1, "a second Find");
  std::vector<std::pair<int, int>> nearest;
  int least = 2 * kSide * kSide;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const int down = row - start_row, right = column - start_column;
      const int distance = down * down + right * right;
      if (grid[row][column] != x || distance > least) continue;
      if (distance < least) nearest.clear();
      least = distance;
      nearest.emplace_back(down, right);
    }
  }
  require(!nearest.empty(), "Find looks for a number that is on no cell");
  return nearest[std::random_device()() % nearest.size()];
}

int Get(int x, int y) {
  require(!grid.empty(), "Get was called in run 1");
  require(++gets_made <= 4, "a fifth Get");
  require(-1 <= x && x <= 1 && -1 <= y && y <= 1, "Get reaches outside the 3 x 3 window");
  return grid[start_row + x][start_column + y];
}

int main() {
  std::vector<int> input;
  for (int number; std::cin >> number;) input.push_back(number);
  if (input.size() == 2 + 2 * kFriends && is_start(input[0], input[1])) {
    run_spirit(input);
  } else if (input.size() == kSide * kSide + 2 && is_start(input[kSide * kSide], input.back())) {
    run_semia(input);
  } else {
    std::fprintf(stderr, "The input must be a start and nine friends, or a grid and a start.\n");
    return 2;
  }
}
