// TLE judge.stalled: its darts stay in the buffer.
#include "chords.h"

void send(long long x, long long y) { std::printf("%lld %lld\n", x, y); }

int main() {
  std::setvbuf(stdout, nullptr, _IOFBF, 4096);
  play();
}
