#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "bullseye/rules.hpp"

// Plane geometry in doubles. It uses only the operations that IEEE 754 rounds exactly, so it gives
// the same bits natively and in wasm. Anywhere on the wall its errors are of the order of 10^-6.
namespace blindfold::bullseye {

struct Vec {
  double x = 0;
  double y = 0;

  bool operator==(const Vec&) const = default;
};

// Anticlockwise.
inline constexpr std::array<Vec, 4> kAxes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr Vec vec_of(Point point) { return {double(point.x), double(point.y)}; }
constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec operator*(double scale, Vec a) { return {scale * a.x, scale * a.y}; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline Int nearest(double value) { return static_cast<Int>(std::floor(value + 0.5)); }

struct Box {
  Vec low;
  Vec high;

  bool operator==(const Box&) const = default;
};

// The points p with dot(normal, p - origin) <= reach.
struct HalfPlane {
  Vec origin;
  Vec normal;
  double reach = 0;

  // Positive outside.
  constexpr double excess(Vec point) const { return dot(normal, point - origin) - reach; }
};

// Convex, with its corners in anticlockwise order. It may be empty.
using Polygon = std::vector<Vec>;

Polygon polygon_of(const Box& box);
Box bounds_of(const Polygon& polygon);
double area_of(const Polygon& polygon);
bool contains(const HalfPlane& half, const Polygon& polygon);

void clip(Polygon& polygon, const HalfPlane& half);
// Leaves the convex hull of the part that is outside the disc.
void bite(Polygon& polygon, Vec centre, double radius);

// A lattice point that stands for `weight` of them.
struct Sample {
  Point point;
  double weight = 1;
};

// All of the polygon's lattice points, unless there are more than `most` or it is wider than that.
std::optional<std::vector<Sample>> lattice_points(const Polygon& polygon, int most);

// `count` lattice points spread evenly over a polygon, however thin. Where one is too thin to hold
// a lattice point, the sample lies beside it and weighs nothing.
std::vector<Sample> lattice_sample(const Polygon& polygon, int count);

}  // namespace blindfold::bullseye
