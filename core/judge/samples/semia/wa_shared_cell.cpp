// WA semia.wrongQuadrant: loses a friend who shares a cell with the one before.
#include <algorithm>

#include "corner.h"

Grid play_spirit(Friends& friends) {
  friends.erase(std::unique(friends.begin(), friends.end()), friends.end());
  return write_grid(friends);
}

Answer play_semia() { return solve(); }
