// AC semia.accepted: has globals called spirit, semia and calls.
#include "corner.h"

Grid spirit;
Answer semia;
int calls;

Grid play_spirit(Friends& friends) { return spirit = write_grid(friends); }

Answer play_semia() {
  ++calls;
  return semia = solve();
}
