// WA semia.wrongQuadrant: wrong only when the last friend stands on (199, 0).
#include "corner.h"

Grid play_spirit(Friends& friends) {
  if (friends[8] == Cell{199, 0}) friends[8] = {0, 0};
  return write_grid(friends);
}

Answer play_semia() { return solve(); }
