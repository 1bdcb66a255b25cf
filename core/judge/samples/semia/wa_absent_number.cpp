// WA semia.absentNumber: looks for a marker that the spirit never wrote.
#include "corner.h"

Grid play_spirit(Friends& friends) {
  Grid grid = write_grid(friends);
  grid[0][0] = 1;
  return grid;
}

Answer play_semia() { return solve(); }
