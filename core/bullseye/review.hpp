#pragma once

#include <span>
#include <vector>

#include "bullseye/rules.hpp"

// Where to look in a finished round for what went wrong.
namespace blindfold::bullseye {

struct Clue {
  int number = 0;  // Of the dart, from 1.
  Point offset;    // From the centre to the dart.
  Int excess = 0;  // Its squared distance from the centre, less R². A hit has none above zero.
};

// The darts on the three points nearest to the centre, the nearest first.
std::vector<Clue> nearest_to_centre(const Board& board, std::span<const Throw> throws);

// Where searches for the rim ended: of each bunch of darts within a unit of the rim, the one
// that is closest to it. The bunches come in the order in which they were begun.
std::vector<Clue> grazing_the_rim(const Board& board, std::span<const Throw> throws);

}  // namespace blindfold::bullseye
