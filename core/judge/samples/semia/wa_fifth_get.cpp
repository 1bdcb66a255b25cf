// WA semia.fifthGet: reads for ever.
#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  while (true) Get(0, 0);
}
