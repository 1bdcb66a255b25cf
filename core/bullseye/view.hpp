#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bullseye/grader.hpp"
#include "bullseye/suspects.hpp"
#include "bullseye/viewport.hpp"

// What a page draws, as plain values. All but the revealed board is worked out from the limits and
// the replies, so none of it can give the board away.
namespace blindfold::bullseye {

struct View {
  Limits limits;
  std::vector<Throw> throws;
  int darts_left = kMostDarts;
  std::optional<Board> board;  // Only after the verdict.
};

View view_of(const Grader& grader);

// Where the centre can still be.
struct Region {
  // Holds every possible centre, and may hold others: what misses leave need not be convex.
  Polygon outline;
  // Exactly the possible centres, each with its possible radii. Empty while they are too many.
  std::vector<Stack> centres;
};

Region region_after(const Limits& limits, std::span<const Throw> throws);

// How a search stands after some of its darts. Both boxes are square and leave a margin.
struct Stage {
  // Log2 of the boards that agree with the replies: estimated while they are many, never rising,
  // and zero once the centre is hit.
  double bits = 0;
  // Around the centre's region. A camera follows `halving` by this.
  Box region;
  // Around the last dart and its nearest neighbour. A camera follows `chords` by this.
  Box probe;
};

// One before the first dart and one after each, for anyone's darts.
std::vector<Stage> stages_of(const Limits& limits, std::span<const Throw> throws);

// The legal board nearest to a dragged or resized one. The centre gives way to the radius.
Board nearest_legal(const Limits& limits, Vec centre, double radius);

}  // namespace blindfold::bullseye
