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
