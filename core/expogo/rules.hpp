#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "common/move.hpp"
#include "common/note.hpp"

namespace blindfold::expogo {

// The bound on each coordinate of a target.
inline constexpr Int kFarthest = 1'000'000'000;
// No target needs more than 31. Within this cap every position is exact in a double.
inline constexpr int kMostJumps = 40;

struct Point {
  Int x = 0;
  Int y = 0;

  bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator/(Point point, Int unit) { return {point.x / unit, point.y / unit}; }

enum class Direction { North, South, East, West };

// The directions come first, in their order.
inline constexpr std::array<std::string_view, 6> kWords{"N", "S", "E", "W", "IMPOSSIBLE", "jumps"};
inline constexpr std::string_view kImpossible = kWords[4];
inline constexpr std::string_view kAnnounce = kWords[5];

constexpr auto names_of(Direction /*any*/) { return std::span(kWords).first<4>(); }

constexpr std::string_view word_of(Direction direction) {
  return kWords[static_cast<int>(direction)];
}
std::optional<Direction> direction_named(std::string_view word);

// Jumps are numbered from 1.
constexpr Int length_of(int jump) { return Int{1} << (jump - 1); }

Point offset(Direction direction, Int length);

// |x| + |y|.
Int distance(Point point);

// Whether x + y is odd. Only the first jump is odd, so these are the points that can be reached.
constexpr bool is_odd(Point point) { return (point.x + point.y) % 2 != 0; }

// The least n whose jumps, 2^n − 1 in all, are as long as the way to `target`.
int jumps_to_cover(Point target);

// How many more jumps it takes to go `rest` further, after `made` of them. Nothing if none will do.
std::optional<int> fewest_jumps(Point rest, int made = 0);

// The origin, and where each jump lands.
std::vector<Point> path_of(std::span<const Direction> jumps);

}  // namespace blindfold::expogo
