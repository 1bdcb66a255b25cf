#pragma once

#include <cstdint>
#include <vector>

#include "bullseye/polygon.hpp"

// A board as a camera sees it. A canvas keeps coordinates in 32-bit floats, so its own arc of
// radius 10^9 can be dozens of lattice points out.
namespace blindfold::bullseye {

struct Viewport {
  Vec centre;
  Vec reach;  // Half its width and half its height.
};

// The board's part in the viewport, relative to the viewport's centre, to fill and to stroke. It
// strays from the rim by at most 1/8000 of the longer reach. Its other edges lie outside the
// viewport, by an eighth of that reach. Empty when the board is out of sight.
Polygon visible_board(const Board& board, const Viewport& viewport);

// The same for a convex polygon, such as the centre's outline.
Polygon visible_part(Polygon polygon, const Viewport& viewport);

inline constexpr int kMostVisiblePoints = 128 * 128;

struct Lattice {
  Point first;  // The least x and the least y.
  int columns = 0;
  int rows = 0;
  std::vector<std::uint8_t> replies;  // What a dart would get, as a Reply, row by row.
};

// The wall's lattice points in the viewport. Empty if there are more than kMostVisiblePoints.
Lattice visible_lattice(const Case& a_case, const Viewport& viewport);

}  // namespace blindfold::bullseye
