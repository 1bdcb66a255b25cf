// WA semia.gridNumber: leaves a 0 on the cell (120, 77).
#include "corner.h"

Grid play_spirit(Friends& friends) {
  Grid grid = write_grid(friends);
  grid[120][77] = 0;
  return grid;
}

Answer play_semia() { return solve(); }
