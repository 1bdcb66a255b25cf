// WA bullseye.extraLine: prints a blank line after the last centre.
#include "chords.h"

void send(long long x, long long y) {
  std::printf("%lld %lld\n", x, y);
  std::fflush(stdout);
}

int main() {
  play();
  std::puts("");
}
