#include "bullseye/viewport.hpp"

#include <algorithm>

namespace blindfold::bullseye {
namespace {

// Follows the rim, halving only those arcs that are in sight and not yet straight enough.
struct Tracer {
  Vec centre;
  double radius = 0;
  Vec sight;
  double tolerance = 0;
  Polygon corners;

  // The unit vectors lie in one quadrant, so the arc stays in the box of its two ends.
  void trace(Vec from, Vec to) {
    const Vec start = centre + radius * from;
    const Vec end = centre + radius * to;
    const bool in_sight =
        std::min(start.x, end.x) <= sight.x && std::max(start.x, end.x) >= -sight.x &&
        std::min(start.y, end.y) <= sight.y && std::max(start.y, end.y) >= -sight.y;
    const double bulge_at_most = radius * dot(to - from, to - from) / 4;
    if (in_sight && bulge_at_most > tolerance) {
      const Vec middle = 1 / length(from + to) * (from + to);
      trace(from, middle);
      trace(middle, to);
    } else {
      corners.push_back(start);
    }
  }
};

Vec sight_of(const Viewport& viewport) {
  const double margin = std::max(viewport.reach.x, viewport.reach.y) / 8;
  return viewport.reach + Vec{margin, margin};
}

Polygon in_sight(Polygon polygon, Vec sight) {
  for (const Vec axis : kAxes) clip(polygon, {{}, axis, std::abs(dot(axis, sight))});
  return polygon;
}

}  // namespace

Polygon visible_board(const Board& board, const Viewport& viewport) {
  const double reach = std::max(viewport.reach.x, viewport.reach.y);
  if (!std::isfinite(reach + viewport.centre.x + viewport.centre.y)) return {};
  const Vec sight = sight_of(viewport);
  Tracer tracer{vec_of(board.centre) - viewport.centre, double(board.radius), sight,
                std::max(reach / 8000, 1e-6)};
  for (int axis = 0; axis < 4; ++axis) tracer.trace(kAxes[axis], kAxes[(axis + 1) % 4]);
  return in_sight(std::move(tracer.corners), sight);
}

Polygon visible_part(Polygon polygon, const Viewport& viewport) {
  for (Vec& corner : polygon) corner = corner - viewport.centre;
  return in_sight(std::move(polygon), sight_of(viewport));
}

Lattice visible_lattice(const Case& a_case, const Viewport& viewport) {
  const auto wall = double(a_case.limits.wall);
  const Vec low = viewport.centre - viewport.reach;
  const Vec high = viewport.centre + viewport.reach;
  const Vec first{std::ceil(std::max(low.x, -wall)), std::ceil(std::max(low.y, -wall))};
  const double columns = std::floor(std::min(high.x, wall)) - first.x + 1;
  const double rows = std::floor(std::min(high.y, wall)) - first.y + 1;
  const bool can_list = columns > 0 && rows > 0 && columns * rows <= kMostVisiblePoints;
  if (!can_list) return {};

  Lattice lattice{{Int(first.x), Int(first.y)}, int(columns), int(rows)};
  for (int row = 0; row < lattice.rows; ++row) {
    for (int column = 0; column < lattice.columns; ++column) {
      const Reply reply = reply_to(a_case, {lattice.first.x + column, lattice.first.y + row});
      lattice.replies.push_back(static_cast<std::uint8_t>(reply));
    }
  }
  return lattice;
}

}  // namespace blindfold::bullseye
