#pragma once

#include <array>

#include "bullseye/rules.hpp"
#include "common/random.hpp"

namespace blindfold::bullseye {

// Levels 1 to 3 are the contest's test sets. The rest are walls small enough to play by hand.
inline constexpr std::array<Limits, 6> kLevels{{
    {kContestWall - 5, kContestWall - 5},
    {kContestWall - 50, kContestWall - 50},
    {kContestWall / 2, kContestWall},
    {5, 5, 8},
    {8, 14, 20},
    {50, 100, 100},
}};
inline constexpr int kDefaultLevel = 3;

// The level that has these limits, or 0 if none has.
int level_of(const Limits& limits);

// Any radius is as likely as another, and then any centre that keeps the board on the wall.
Case random_case(Random& random, const Limits& limits);

// A board at or near an extreme: of the radius, of the wall's edges and corners, or of its axes.
Case awkward_case(Random& random, const Limits& limits);

}  // namespace blindfold::bullseye
