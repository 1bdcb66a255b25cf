// TLE judge.timeLimit: Semia never returns.
#include "corner.h"

volatile bool forever = true;

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  while (forever) {
  }
  return solve();
}
