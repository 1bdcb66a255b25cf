// Precompiled, and put before every source: all that GCC's <bits/stdc++.h> declares, as far as
// libc++ has it. core/browser/names.hpp keeps a source from the names that it did not include.
#pragma once

#include <__standard.h>
#include <strings.h>
#include <sys/types.h>
#include <unistd.h>

#include <cfenv>
#include <clocale>
#include <csetjmp>
#include <csignal>
#include <cwchar>
#include <cwctype>
#include <mutex>
#include <thread>

namespace std {

template <class _Integer>
constexpr _Integer __gnu_gcd(_Integer __a, _Integer __b) {
  return __b == 0 ? __a : __gnu_gcd<_Integer>(__b, __a % __b);
}

template <class _Integer>
constexpr _Integer __lg(_Integer __number) {
  return 63 - __builtin_clzll(__number);
}

template <class _Iterator, class _Random>
void random_shuffle(_Iterator __first, _Iterator __last, _Random&& __below) {
  for (auto __next = __last - __first; __next > 1; --__next) {
    std::iter_swap(__first + (__next - 1), __first + __below(__next));
  }
}

template <class _Iterator>
void random_shuffle(_Iterator __first, _Iterator __last) {
  std::random_shuffle(__first, __last, [](long __count) { return std::rand() % __count; });
}

}  // namespace std

// libc++ has a function of this name, for unsigned numbers alone.
#define __gcd __gnu_gcd

// A source that asks which system this is should take the same branch as in the contest.
#define __linux__ 1
#define __linux 1
#define linux 1
