#pragma once

#include <vector>

#include "bullseye/aim.hpp"

namespace blindfold::bullseye {

// The editorial's strategy. Find any hit on a coarse lattice, binary-search the rim in four
// directions from it, and throw around the point where the two chords' midpoints meet.
class Chords {
 public:
  explicit Chords(const Limits& limits) : wall_(limits.wall) {}

  Aim next() const;
  void hear(Point dart, Reply reply) { throws_.push_back({dart, reply}); }

 private:
  Int wall_;
  std::vector<Throw> throws_;
};

}  // namespace blindfold::bullseye
