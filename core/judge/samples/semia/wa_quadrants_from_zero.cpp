// WA semia.noSuchQuadrant: numbers the quadrants from 0.
#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  Answer answer = solve();
  for (int& quadrant : answer) --quadrant;
  return answer;
}
