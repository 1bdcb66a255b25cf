#pragma once

#include "common/random.hpp"
#include "tag/rules.hpp"

namespace blindfold::tag {

struct Case {
  int size = kSmallestGrid;  // n, which is odd.
  int turns = 1;             // k.
  // On distinct cells other than the centre, facing right or down.
  std::vector<Pose> runners;
  std::vector<Cell> trees;  // On distinct cells.

  bool operator==(const Case&) const = default;
};

// Levels 1 to 5 have grids of 5, 7, 15, 41 and 99. Level 0, the default, is level 1.
inline constexpr int kHighestLevel = 5;

// The level that deals grids of its size, or 0.
int level_of(const Case& a_case);

// The spiral scores something on it.
Case random_case(Random& random, int level);

// A case that tries what solutions get wrong: small grids on which the seeker turns round at (1, 1)
// and at the centre, crowds that stack up, forests, and the largest input. Like the contest's, it
// has a runner and a tree.
Case awkward_case(Random& random);

}  // namespace blindfold::tag
