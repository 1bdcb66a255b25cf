#pragma once

#include <cstdint>

#include "common/round.hpp"
#include "expogo/puzzle.hpp"

// What the page draws. Every number here is exact in a double.
namespace blindfold::expogo {

// The points centre + spacing · (a, b), with a + b odd, that are within `radius` of the centre.
struct Diamond {
  Point centre;
  Int radius = 0;
  Int spacing = 1;
};

// How the jumps so far stand.
enum class Course { Good, Past, Longer, Lost, Never };

constexpr std::array<std::string_view, 5> names_of(Course /*any*/) {
  return {"good", "past", "longer", "lost", "never"};
}

struct View {
  Point target;
  std::vector<Point> path;  // From the origin to where the player stands.
  Int next_length = 0;
  std::vector<Point> landings;  // Of the next jump, by Direction.

  // Every jump of the round, made or not. A solver's is empty until it is made or settled.
  std::vector<std::string_view> jumps;

  // These two give the answer away, so Play keeps them for a hint or the verdict.
  int fewest = 0;  // Zero if the target cannot be reached at all.
  Course course = Course::Good;

  // What can be reached with the jumps that are neither made nor settled, out of as many as it
  // takes to cover the target's distance. It shrinks with each step of either strategy.
  Diamond reach;
  // The jumps that `greedy` has settled and not yet made, as a path that ends on the target. It
  // starts on the point that the shorter jumps must reach, and is the target alone if none is.
  std::vector<Point> settled;
};

// The round at its cursor.
View view_of(const Round<Puzzle>& round);

// The shortest path from the origin, or nothing if the target cannot be reached.
std::vector<Point> shortest_path(const Case& target);

// The radius of what one jump can reach, two jumps, and so on out to the farthest target.
std::vector<Int> diamond_radii();

// The lattice points from `low` to `high`, both included.
struct Window {
  Point low;
  Point high;
};

// Past this many points in a window, they are too dense to tell apart, and none is listed.
inline constexpr Int kMostWindowPoints = 1 << 18;

// The diamond's points in the window. It counts only every `spacing`th point against the limit.
std::vector<Point> points_in(const Diamond& diamond, Window window);

// The checkerboard: the fewest jumps to each point, or zero, row by row from `low`.
std::vector<std::uint8_t> fewest_jumps_in(Window window);

}  // namespace blindfold::expogo
