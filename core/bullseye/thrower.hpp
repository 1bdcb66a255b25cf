#pragma once

#include "bullseye/rules.hpp"

namespace blindfold::bullseye {

// Where a strategy throws next, always on the wall, and why.
struct Aim {
  Point dart;
  Note reason;
};

// A strategy at play in one case. Like a contestant's program, it knows the limits and the replies
// and nothing of the board. It may hear darts that it did not choose, and it still aims at the wall
// after replies that no board could give.
class Thrower {
 public:
  virtual ~Thrower() = default;

  virtual Aim next() const = 0;
  // `reply` is Hit or Miss: the others end the case.
  virtual void hear(Point dart, Reply reply) = 0;
};

}  // namespace blindfold::bullseye
