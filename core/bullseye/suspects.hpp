#pragma once

#include <vector>

#include "bullseye/polygon.hpp"

namespace blindfold::bullseye {

// The boards about one centre that agree with every reply: one for each radius in least..most.
struct Stack {
  Point centre;
  Int least = 0;
  Int most = 0;
  double weight = 1;  // How many centres it stands for.

  double boards() const { return weight * double(most - least + 1); }
};

// Every stack if `exact`, and otherwise an even sample of them.
struct Census {
  std::vector<Stack> stacks;
  double boards = 0;
  bool exact = false;
};

// The least radius with which a board reaches a point at that squared distance.
inline Int radius_to_reach(Int squared_distance) {
  auto radius = static_cast<Int>(std::sqrt(double(squared_distance)));
  while (radius * radius < squared_distance) ++radius;
  return radius;
}

// The boards that agree with every reply so far. There can be 2^87, so it keeps a polygon that is
// sure to hold their centres, and works out the radii about any one centre in exact integers.
class Suspects {
 public:
  explicit Suspects(const Limits& limits);

  // `reply` is Hit or Miss.
  void hear(Point dart, Reply reply);

  // It may hold points that are no longer possible, and it never loses one that is.
  const Polygon& outline() const { return outline_; }
  // The radii about a centre within the outline. With none, `least` is above `most`.
  Stack stack_at(const Sample& sample) const;
  // Looks at no more than `centres` centres. Sampling can miss a set that is thin and curved.
  Census census(int centres) const;
  // A board at each far end of the outline, which must not be empty. They may not quite agree.
  Census ends() const;

 private:
  void remember(Point dart, Reply reply);
  void keep_in_reach_of(Point hit, double tolerance);
  void keep_clear_of(Point miss, double tolerance);

  Limits limits_;
  Polygon outline_;
  // Only the darts that can still be the furthest hit or the nearest miss from some centre.
  std::vector<Point> hits_;
  std::vector<Point> misses_;
  std::vector<Point> misses_by_x_;
  std::vector<Point> not_the_centre_;  // Every hit.
};

}  // namespace blindfold::bullseye
