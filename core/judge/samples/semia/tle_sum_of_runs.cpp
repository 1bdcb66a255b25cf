// TLE judge.timeLimit: each run is within the second, but the two together are not. Native only.
#include <ctime>

#include "corner.h"

void burn(int milliseconds) {
  const std::clock_t end = std::clock() + milliseconds * (CLOCKS_PER_SEC / 1000);
  while (std::clock() < end) {
  }
}

Grid play_spirit(Friends& friends) {
  burn(600);
  return write_grid(friends);
}

Answer play_semia() {
  burn(600);
  return solve();
}
