// WA semia.wrongQuadrant: has a second marker, and mistakes it for the first only when they tie.
#include "corner.h"

Grid play_spirit(Friends& friends) {
  Grid grid = write_grid(friends);
  grid[0][198] = 24;
  return grid;
}

Answer play_semia() {
  const auto [down, right] = Find(24);
  const Cell start{-down, right < 0 ? -right : 198 - right};
  return unpack(read_value(start) ^ (right == 99));
}
