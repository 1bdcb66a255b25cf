#include "bullseye/polygon.hpp"

#include <algorithm>

namespace blindfold::bullseye {
namespace {

// `count` whole numbers in a row.
struct Run {
  double first = 0;
  double count = 0;
};

Run run_between(double low, double high) {
  const double first = std::ceil(low);
  return {first, std::max(0.0, std::floor(high) - first + 1)};
}

// The y of the polygon's lattice points on the vertical line at `x`.
Run run_at(const Polygon& polygon, double x) {
  double low = kContestWall;
  double high = -kContestWall;
  Vec from = polygon.back();
  for (const Vec to : polygon) {
    if ((from.x <= x) != (to.x <= x)) {
      const double y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
      low = y < low ? y : low;
      high = y > high ? y : high;
    }
    from = to;
  }
  return run_between(low, high);
}

// Drops the corners that `is_out`, and puts in a corner wherever an edge leads to or from one.
void cut(Polygon& polygon, const auto& is_out, const auto& crossing) {
  if (std::ranges::none_of(polygon, is_out)) return;
  Polygon kept;
  kept.reserve(polygon.size() + 2);
  Vec from = polygon.back();
  for (const Vec to : polygon) {
    if (is_out(from) && !is_out(to)) kept.push_back(crossing(from, to));
    if (!is_out(from) && is_out(to)) kept.push_back(crossing(to, from));
    if (!is_out(to)) kept.push_back(to);
    from = to;
  }
  polygon = std::move(kept);
}

}  // namespace

Polygon polygon_of(const Box& box) {
  return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

Box bounds_of(const Polygon& polygon) {
  if (polygon.empty()) return {};
  Box box{polygon[0], polygon[0]};
  for (const Vec corner : polygon) {
    box.low = {std::min(box.low.x, corner.x), std::min(box.low.y, corner.y)};
    box.high = {std::max(box.high.x, corner.x), std::max(box.high.y, corner.y)};
  }
  return box;
}

double area_of(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t index = 2; index < polygon.size(); ++index) {
    twice += cross(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
  }
  return twice / 2;
}

bool contains(const HalfPlane& half, const Polygon& polygon) {
  return std::ranges::all_of(polygon, [&](Vec corner) { return half.excess(corner) <= 0; });
}

void clip(Polygon& polygon, const HalfPlane& half) {
  const auto is_out = [&](Vec corner) { return half.excess(corner) > 0; };
  cut(polygon, is_out, [&](Vec out, Vec kept) {
    return out + half.excess(out) / (half.excess(out) - half.excess(kept)) * (kept - out);
  });
}

void bite(Polygon& polygon, Vec centre, double radius) {
  const auto depth = [&](Vec point) {
    return radius * radius - dot(point - centre, point - centre);
  };
  const auto is_out = [&](Vec corner) { return depth(corner) > 0; };
  cut(polygon, is_out, [&](Vec out, Vec kept) {
    const double edge = length(kept - out);
    const Vec way = 1 / edge * (kept - out);
    const double passed = dot(out - centre, way);
    return out + std::min(edge, std::sqrt(passed * passed + depth(out)) - passed) * way;
  });
}

std::optional<std::vector<Sample>> lattice_points(const Polygon& polygon, int most) {
  std::vector<Sample> points;
  if (polygon.empty()) return points;
  const Box box = bounds_of(polygon);
  const Run xs = run_between(box.low.x, box.high.x);
  if (xs.count > most) return std::nullopt;
  for (int column = 0; column < xs.count; ++column) {
    const Run ys = run_at(polygon, xs.first + column);
    if (double(points.size()) + ys.count > most) return std::nullopt;
    for (int row = 0; row < ys.count; ++row) {
      points.push_back({{Int(xs.first) + column, Int(ys.first) + row}});
    }
  }
  return points;
}

// A Fibonacci lattice: even steps across, and steps of the golden ratio up each vertical line.
std::vector<Sample> lattice_sample(const Polygon& polygon, int count) {
  constexpr double kGolden = 0.6180339887498949;
  const Box box = bounds_of(polygon);
  const Run xs = run_between(box.low.x, box.high.x);
  const double step = xs.count / count;
  std::vector<Sample> samples(count);
  double across = 0.5;
  double up = 0.5;
  for (Sample& sample : samples) {
    const double x = xs.first + std::floor(across * step);
    const Run ys = run_at(polygon, x);
    sample = {{Int(x), Int(ys.first + std::floor(up * ys.count))}, step * ys.count};
    across += 1;
    up += up + kGolden < 1 ? kGolden : kGolden - 1;
  }
  return samples;
}

}  // namespace blindfold::bullseye
