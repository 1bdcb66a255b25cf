// TLE judge.stalled: flushes each dart, but never ends its line.
#include "chords.h"

void send(long long x, long long y) {
  std::printf("%lld %lld", x, y);
  std::fflush(stdout);
}

int main() { play(); }
