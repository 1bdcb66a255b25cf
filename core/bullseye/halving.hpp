#pragma once

#include "bullseye/suspects.hpp"
#include "bullseye/thrower.hpp"

namespace blindfold::bullseye {

// Keep the boards that agree with every reply, and throw the dart that half of them would catch,
// on the side where their rims are spread widest. Each reply is then worth a whole bit.
class Halving : public Thrower {
 public:
  explicit Halving(const Limits& limits) : wall_(limits.wall), suspects_(limits) {}

  Aim next() const override;
  void hear(Point dart, Reply reply) override { suspects_.hear(dart, reply); }

 private:
  Int wall_;
  Suspects suspects_;
};

}  // namespace blindfold::bullseye
