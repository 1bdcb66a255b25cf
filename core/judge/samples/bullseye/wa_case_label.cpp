// WA bullseye.badLine: prints a label, as the round's other problems want.
#include "chords.h"

void send(long long x, long long y) {
  std::printf("%lld %lld\n", x, y);
  std::fflush(stdout);
}

int main() {
  std::puts("Case #1:");
  play();
}
