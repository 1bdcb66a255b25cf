// WA semia.spiritCalls: the spirit calls Get.
#include "corner.h"

Grid play_spirit(Friends& friends) {
  Get(0, 0);
  return write_grid(friends);
}

Answer play_semia() { return solve(); }
