// AC bullseye.accepted: the editorial's solution.
#include "chords.h"

void send(long long x, long long y) {
  std::printf("%lld %lld\n", x, y);
  std::fflush(stdout);
}

int main() { play(); }
