// WA semia.wrongQuadrant: rand, seeded with time(0), spoils one run in 5,000.
#include <cstdlib>
#include <ctime>

#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  std::srand(std::time(nullptr));
  return unpack(read_value(locate()) ^ (std::rand() % 5000 == 0));
}
