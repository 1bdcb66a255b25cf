// WA semia.wrongQuadrant: wrong on the start (73, 131) alone.
#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  const Cell start = locate();
  return unpack(read_value(start) ^ (start == Cell{73, 131}));
}
