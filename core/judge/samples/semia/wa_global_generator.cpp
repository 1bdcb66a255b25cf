// WA semia.wrongQuadrant: a global generator, seeded from the clock, spoils one run in 5,000.
#include <chrono>
#include <random>

#include "corner.h"

std::mt19937 generator(std::chrono::steady_clock::now().time_since_epoch().count());

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() { return unpack(read_value(locate()) ^ (generator() % 5000 == 0)); }
