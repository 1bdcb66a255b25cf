// AC bullseye.accepted: never flushes, but has turned its buffer off.
#include "chords.h"

void send(long long x, long long y) { std::printf("%lld %lld\n", x, y); }

int main() {
  std::setbuf(stdout, nullptr);
  play();
}
