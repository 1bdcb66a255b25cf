#pragma once

#include <vector>

#include "bullseye/thrower.hpp"

namespace blindfold::bullseye {

// The editorial's strategy. Find any hit on a coarse lattice, binary-search the rim in four
// directions from it, and throw around the point where the two chords' midpoints meet.
class Chords : public Thrower {
 public:
  explicit Chords(const Limits& limits) : wall_(limits.wall) {}

  Aim next() const override;
  void hear(Point dart, Reply reply) override { throws_.push_back({dart, reply}); }

 private:
  Int wall_;
  std::vector<Throw> throws_;
};

}  // namespace blindfold::bullseye
