#pragma once

#include <cstdint>

#include "common/note.hpp"

namespace blindfold {

// SplitMix64. The distributions of <random> differ between standard libraries, and a seed must give
// the same case natively and in every browser. For the same reason, never draw twice among the
// arguments of one call: compilers evaluate them in different orders. Braced lists are safe.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  // Both ends included. Our ranges are under 2^32 wide, so the remainder's bias is under 2^-32.
  template <class T>
  constexpr T between(T low, T high) {
    const auto width = static_cast<std::uint64_t>(Int{high} - Int{low}) + 1;
    return static_cast<T>(low + static_cast<Int>(next() % width));
  }

  constexpr bool coin() { return (next() & 1) != 0; }

  template <class Range>
  constexpr auto pick(const Range& items) {
    return items[between<Int>(0, static_cast<Int>(items.size()) - 1)];
  }

 private:
  std::uint64_t state_;
};

}  // namespace blindfold
