// AC semia.accepted: the spirit scribbles at random where Semia never reads.
#include <random>

#include "corner.h"

Grid play_spirit(Friends& friends) {
  std::mt19937 random(std::random_device{}());
  Grid grid = write_grid(friends);
  for (int& number : grid[199]) number = 1 + random() % 23;
  return grid;
}

Answer play_semia() { return solve(); }
