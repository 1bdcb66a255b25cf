// WA judge.usedFiles: reads standard input.
#include <cstdio>

#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  std::getchar();
  return solve();
}
