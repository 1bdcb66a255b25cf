// AC bullseye.accepted: prints CRLF line ends, and then reads to the end of its input.
#include "chords.h"

void send(long long x, long long y) {
  std::printf("%lld %lld\r\n", x, y);
  std::fflush(stdout);
}

int main() {
  play();
  while (std::getchar() != EOF) {
  }
}
