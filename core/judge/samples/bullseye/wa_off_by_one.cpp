// WA bullseye.outOfDarts: misplaces the rim of a board that touches the wall's edge.
#include "chords.h"

void send(long long x, long long y) {
  std::printf("%lld %lld\n", x, y);
  std::fflush(stdout);
}

int main() { play(kWall); }
