#include "expogo/cases.hpp"

#include <algorithm>
#include <cstdlib>

namespace blindfold::expogo {
namespace {

Point random_point(Random& random, Int bound) {
  return {random.between(-bound, bound), random.between(-bound, bound)};
}

Case pleasant_case(Random& random) {
  const bool reachable = random.between(1, 5) > 1;
  while (true) {
    const Point target = random_point(random, bound_of(0));
    const int jumps = jumps_to_cover(target);
    if (is_odd(target) == reachable && (jumps == 3 || jumps == 4)) return target;
  }
}

// Neither coordinate is negative, but it may be the origin or out of bounds.
Point awkward_point(Random& random, Int bound) {
  const Int any = random.between<Int>(0, bound);
  const Int power = length_of(random.between(1, jumps_to_cover({bound, bound})));
  const Int near_power = std::max<Int>(0, power + random.between(-2, 2));
  const Int part = random.between<Int>(0, near_power);
  const Int nudge = random.between(0, 1);
  return random.pick(std::array<Point, 6>{{{any, 0},
                                           {any, any + nudge},
                                           {bound, any},
                                           {bound, bound - nudge},
                                           {near_power, nudge},
                                           {part, near_power - part}}});
}

}  // namespace

Int bound_of(int level) {
  constexpr std::array<Int, kHighestLevel + 1> kBounds{9, 4, 100, kFarthest};
  return kBounds[level];
}

int level_of(const Case& target) {
  const Int farthest = std::max(std::abs(target.x), std::abs(target.y));
  int level = 0;
  while (bound_of(level) < farthest) ++level;
  return level;
}

Case random_case(Random& random, int level) {
  if (level == 0) return pleasant_case(random);
  while (true) {
    const Point target = random_point(random, bound_of(level));
    if (target != Point{}) return target;
  }
}

Case awkward_case(Random& random, int level) {
  const Int bound = bound_of(level);
  while (true) {
    auto [x, y] = awkward_point(random, bound);
    if (x + y == 0 || x > bound || y > bound) continue;
    if (random.coin()) std::swap(x, y);
    return {random.coin() ? x : -x, random.coin() ? y : -y};
  }
}

Case nearest_case(Point point) {
  if (point == Point{}) return {1, 0};
  return {std::clamp(point.x, -kFarthest, kFarthest), std::clamp(point.y, -kFarthest, kFarthest)};
}

Case nearest_reachable_case(Point point) {
  const Case target = nearest_case(point);
  return is_odd(target) ? target : target + Point{target.x > 0 ? -1 : 1, 0};
}

}  // namespace blindfold::expogo
