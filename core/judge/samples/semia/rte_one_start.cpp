// RTE judge.crashed: aborts on the start (73, 131) alone.
#include <cstdlib>

#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  const Cell start = locate();
  if (start == Cell{73, 131}) std::abort();
  return unpack(read_value(start));
}
