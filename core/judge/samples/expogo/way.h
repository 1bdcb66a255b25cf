// The right answer to one case, so that each sample shows only what is special about it.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

// The jumps are settled from the longest down.
inline std::string way(long long x, long long y) {
  if ((x + y) % 2 == 0) return "IMPOSSIBLE";
  int jumps = 0;
  while ((1LL << jumps) - 1 < std::llabs(x) + std::llabs(y)) ++jumps;
  std::string letters(jumps, ' ');
  while (jumps--) {
    const bool across = std::llabs(x) > std::llabs(y);
    long long& left = across ? x : y;
    letters[jumps] = across ? "WE"[left > 0] : "SN"[left > 0];
    left += left > 0 ? -(1LL << jumps) : 1LL << jumps;
  }
  return letters;
}

// A whole right solution. It calls `before` with each case's number and target, and with T.
template <class Before>
void answer_all(Before before) {
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) return;
  for (int number = 1; number <= cases; ++number) {
    long long x = 0, y = 0;
    if (std::scanf("%lld %lld", &x, &y) != 2) return;
    before(number, x, y, cases);
    std::printf("Case #%d: %s\n", number, way(x, y).c_str());
  }
}

inline void answer_all() {
  answer_all([](int, long long, long long, int) {});
}
