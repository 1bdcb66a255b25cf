#include "bullseye/suspects.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace blindfold::bullseye {
namespace {

// Every cut of the outline stays this far from a possible centre: thousands of times further than
// rounding can move it.
constexpr double kMargin = 1.0 / 64;

// The outline may overshoot a curve by this share of its own thickness, which keeps its corners
// few.
constexpr double kCurveTolerance = 1.0 / 64;
constexpr int kMostTangents = 16;

// A player can keep hundreds of darts in play, and the latest few do nearly all of the cutting.
std::span<const Point> latest(std::span<const Point> darts) {
  return darts.last(std::min<std::size_t>(darts.size(), 12));
}

// The points nearer to `near` than to `far`, and about `margin` beyond.
HalfPlane nearer_to(Point near, Point far, double margin) {
  const Vec way = vec_of(far) - vec_of(near);
  return {vec_of(near) + 0.5 * way, way, margin * (std::abs(way.x) + std::abs(way.y))};
}

// A board that holds `hit` has a radius of at least |centre - hit|, and neither B nor the nearest
// edge of the wall may be less than that. This is the tangent to that rule that faces `corner`.
HalfPlane tangent_to_reach(const Limits& limits, Vec hit, Vec corner) {
  const double distance = length(corner - hit);
  const Vec way = distance > 0 ? 1 / distance * (corner - hit) : Vec{};
  const Vec edge = std::abs(corner.x) > std::abs(corner.y) ? Vec{corner.x > 0 ? 1.0 : -1.0, 0}
                                                           : Vec{0, corner.y > 0 ? 1.0 : -1.0};
  const auto wall = double(limits.wall);
  const auto most = double(limits.most_radius);
  if (most <= wall - dot(edge, corner)) return {hit, way, most + kMargin};
  return {hit, way + edge, wall - dot(edge, hit) + kMargin};
}

}  // namespace

Suspects::Suspects(const Limits& limits) : limits_(limits) {
  const double slack = double(limits.wall - limits.least_radius) + kMargin;
  outline_ = polygon_of({{-slack, -slack}, {slack, slack}});
}

void Suspects::hear(Point dart, Reply reply) {
  if (reply == Reply::Hit) not_the_centre_.push_back(dart);

  // Whatever the radius, the centre is nearer to every hit than to any miss.
  for (const Point other : reply == Reply::Hit ? misses_ : hits_) {
    clip(outline_,
         reply == Reply::Hit ? nearer_to(dart, other, kMargin) : nearer_to(other, dart, kMargin));
  }
  remember(dart, reply);

  // The limits on the radius are curves, and may cut afresh now that the outline is smaller.
  const Box box = bounds_of(outline_);
  const double thickness = area_of(outline_) / (length(box.high - box.low) + kMargin);
  const double tolerance = kMargin + kCurveTolerance * thickness;
  for (const Point hit : latest(hits_)) keep_in_reach_of(hit, tolerance);
  for (const Point miss : latest(misses_)) keep_clear_of(miss, tolerance);
}

// One dart outdoes another if it bounds the radius more tightly from every centre in the outline.
void Suspects::remember(Point dart, Reply reply) {
  const auto outdoes = [&](Point better, Point worse) {
    return contains(reply == Reply::Hit ? nearer_to(worse, better, -kMargin)
                                        : nearer_to(better, worse, -kMargin),
                    outline_);
  };
  std::vector<Point>& alike = reply == Reply::Hit ? hits_ : misses_;
  if (std::ranges::any_of(alike, [&](Point other) { return outdoes(other, dart); })) return;
  const auto outdone = [&](Point other) { return outdoes(dart, other); };
  const bool dropped = std::erase_if(alike, outdone) > 0;
  alike.push_back(dart);
  if (reply == Reply::Hit) return;
  if (dropped) std::erase_if(misses_by_x_, outdone);
  misses_by_x_.insert(std::ranges::lower_bound(misses_by_x_, dart.x, {}, &Point::x), dart);
}

void Suspects::keep_in_reach_of(Point hit, double tolerance) {
  const Vec at = vec_of(hit);
  // A board can only touch an edge of the wall, so there the curve closes up into a line.
  for (const Vec edge : kAxes) {
    if (dot(edge, at) < double(limits_.wall)) continue;
    clip(outline_, {at, {edge.y, edge.x}, kMargin});
    clip(outline_, {at, {-edge.y, -edge.x}, kMargin});
  }
  for (int tangents = 0; tangents < kMostTangents; ++tangents) {
    std::optional<HalfPlane> deepest;
    double depth = 0;
    for (const Vec corner : outline_) {
      const HalfPlane tangent = tangent_to_reach(limits_, at, corner);
      const double excess = tangent.excess(corner);
      if (excess <= depth || excess <= tolerance * length(tangent.normal)) continue;
      depth = excess;
      deepest = tangent;
    }
    if (!deepest) return;
    clip(outline_, *deepest);
  }
}

void Suspects::keep_clear_of(Point miss, double tolerance) {
  const double radius = double(limits_.least_radius) - kMargin;
  const double deep = radius - std::min(tolerance, radius / 4);
  const Vec at = vec_of(miss);
  const auto is_deep = [&](Vec corner) { return dot(corner - at, corner - at) < deep * deep; };
  if (std::ranges::any_of(outline_, is_deep)) bite(outline_, at, radius);
}

Stack Suspects::stack_at(const Sample& sample) const {
  const Point centre = sample.point;
  const Int room = limits_.wall - std::max(std::abs(centre.x), std::abs(centre.y));
  Int furthest_hit = squared(limits_.least_radius);
  Int nearest_miss = squared(std::min(limits_.most_radius, room) + 1);
  for (const Point hit : hits_) {
    furthest_hit = std::max(furthest_hit, squared_distance(centre, hit));
  }
  // Outwards both ways, until x alone is too far.
  const auto is_near = [&](Point miss) {
    nearest_miss = std::min(nearest_miss, squared_distance(centre, miss));
    return squared(miss.x - centre.x) < nearest_miss;
  };
  const auto middle = std::ranges::lower_bound(misses_by_x_, centre.x, {}, &Point::x);
  for (auto right = middle; right != misses_by_x_.end() && is_near(*right);) ++right;
  for (auto left = middle; left != misses_by_x_.begin() && is_near(left[-1]);) --left;
  return {centre, radius_to_reach(furthest_hit), radius_to_reach(nearest_miss) - 1, sample.weight};
}

Census Suspects::census(int centres) const {
  std::optional<std::vector<Sample>> samples = lattice_points(outline_, centres);
  Census census{.exact = samples.has_value()};
  if (!samples) samples = lattice_sample(outline_, centres);
  census.stacks.reserve(samples->size());
  for (const Sample& sample : *samples) {
    const Stack stack = stack_at(sample);
    if (stack.boards() > 0) census.stacks.push_back(stack);
  }
  const Box box = bounds_of(outline_);
  for (const Point hit : not_the_centre_) {
    const Vec at = vec_of(hit);
    if (at.x < box.low.x || at.x > box.high.x || at.y < box.low.y || at.y > box.high.y) continue;
    std::erase_if(census.stacks, [&](const Stack& stack) { return stack.centre == hit; });
  }
  for (const Stack& stack : census.stacks) census.boards += stack.boards();
  return census;
}

Census Suspects::ends() const {
  const auto furthest_from = [&](Vec from) {
    return std::ranges::max(outline_, {}, [&](Vec to) { return dot(to - from, to - from); });
  };
  const Vec first = furthest_from(outline_[0]);
  Census census{.boards = 2};
  for (const Vec end : {first, furthest_from(first)}) {
    const Point centre{nearest(end.x), nearest(end.y)};
    const Int radius = std::min(stack_at({centre}).least, limits_.most_radius);
    census.stacks.push_back({centre, radius, radius});
  }
  return census;
}

}  // namespace blindfold::bullseye
