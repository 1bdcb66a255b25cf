// TLE judge.stalled: flushes stdout, while cout has a buffer of its own.
#include <iostream>

#include "chords.h"

void send(long long x, long long y) {
  std::cout << x << " " << y << "\n";
  std::fflush(stdout);
}

int main() {
  std::ios::sync_with_stdio(false);
  play();
}
