// Precompiled, and put before every source: the standard library, and what GCC's adds to it.
#pragma once

#include <standard.h>

namespace std {

template <class Integer>
constexpr Integer __gnu_gcd(Integer a, Integer b) {
  return b == 0 ? a : __gnu_gcd<Integer>(b, a % b);
}

template <class Integer>
constexpr Integer __lg(Integer number) {
  return bit_width(static_cast<make_unsigned_t<Integer>>(number)) - 1;
}

}  // namespace std

// libc++ has a function of this name, for unsigned numbers alone.
#define __gcd __gnu_gcd
