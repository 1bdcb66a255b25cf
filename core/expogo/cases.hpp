#pragma once

#include "common/random.hpp"
#include "expogo/rules.hpp"

namespace blindfold::expogo {

// The target, which is not the origin.
using Case = Point;

// Levels 1 to 3 are the contest's test sets. Level 0 is for play by hand.
inline constexpr int kHighestLevel = 3;

// The bound on each coordinate at a level from 0 to kHighestLevel.
Int bound_of(int level);

// The level to deal again after this target. Level 0 stands in for level 1, which lies within it.
int level_of(const Case& target);

// Level 0 takes three or four jumps, and one target in five cannot be reached.
Case random_case(Random& random, int level);

// A target on an axis, a diagonal or the bound, or right where one more jump becomes necessary.
Case awkward_case(Random& random, int level);

// The legal target that is nearest to a dragged point.
Case nearest_case(Point point);
// The same among those that have a way, for a drag too coarse to pick one lattice point.
Case nearest_reachable_case(Point point);

}  // namespace blindfold::expogo
