// WA judge.usedFiles: prints on one start, and leaves it in the buffer.
#include <cstdio>

#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  const Cell start = locate();
  if (start == Cell{73, 131}) std::printf("here");
  return unpack(read_value(start));
}
