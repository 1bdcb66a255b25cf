// WA semia.wrongQuadrant: takes 0.2 s a start, and is wrong from the last row.
#include <ctime>

#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  for (const auto began = std::clock(); std::clock() - began < CLOCKS_PER_SEC / 5;) {
  }
  const Cell start = locate();
  return unpack(read_value(start) ^ (start.first == 149));
}
