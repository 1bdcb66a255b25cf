// The editorial's solution, so that each sample shows only how it throws a dart.
#pragma once

#include <cstdio>
#include <cstdlib>

// Each sample defines this.
void send(long long x, long long y);

constexpr long long kWall = 1'000'000'000;
inline bool found = false;

inline bool hits(long long x, long long y) {
  if (found) return true;
  send(x, y);
  char reply[16];
  if (std::scanf("%15s", reply) != 1 || reply[0] == 'W') std::exit(0);
  found = reply[0] == 'C';
  return reply[0] != 'M';
}

// The last coordinate from `inside` towards `outside` that `test` accepts.
template <class Test>
long long rim(long long inside, long long outside, Test test) {
  while (std::llabs(outside - inside) > 1) {
    const long long middle = (inside + outside) / 2;
    (test(middle) ? inside : outside) = middle;
  }
  return inside;
}

// A board can touch the wall's edge, so the searches must reach one past it.
inline void play(long long reach = kWall + 1) {
  int cases = 0;
  if (std::scanf("%d %*d %*d", &cases) != 1) return;
  while (cases--) {
    found = false;
    long long x = 0, y = 0;
    for (int place = 0; place < 9; ++place) {
      x = (place / 3 - 1) * kWall / 2;
      y = (place % 3 - 1) * kWall / 2;
      if (hits(x, y)) break;
    }
    const auto across = [&](long long at) { return hits(at, y); };
    const auto along = [&](long long at) { return hits(x, at); };
    x = (rim(x, -reach, across) + rim(x, reach, across)) / 2;
    y = (rim(y, -reach, along) + rim(y, reach, along)) / 2;
    while (!found) hits(x, y);
  }
}
