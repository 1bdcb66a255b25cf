// WA semia.gridColumns: one row of the grid is short.
#include "corner.h"

Grid play_spirit(Friends& friends) {
  Grid grid = write_grid(friends);
  grid[17].pop_back();
  return grid;
}

Answer play_semia() { return solve(); }
