#include "expogo/rules.hpp"

#include <bit>
#include <cstdlib>

#include "common/text.hpp"

namespace blindfold::expogo {

std::optional<Direction> direction_named(std::string_view word) {
  const std::optional<int> index = index_of(word, Words(kWords).first(4));
  if (!index) return std::nullopt;
  return static_cast<Direction>(*index);
}

Point offset(Direction direction, Int length) {
  const std::array<Point, 4> offsets{{{0, length}, {0, -length}, {length, 0}, {-length, 0}}};
  return offsets[static_cast<int>(direction)];
}

Int distance(Point point) { return std::abs(point.x) + std::abs(point.y); }

int jumps_to_cover(Point target) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(distance(target))));
}

std::optional<int> fewest_jumps(Point rest, int made) {
  if (rest == Point{}) return 0;
  // In units of the next jump, what is left is the puzzle itself again.
  const Int unit = length_of(made + 1);
  if (rest.x % unit != 0 || rest.y % unit != 0 || !is_odd(rest / unit)) return std::nullopt;
  return jumps_to_cover(rest / unit);
}

std::vector<Point> path_of(std::span<const Direction> jumps) {
  std::vector<Point> path(1);
  for (int jump = 1; jump <= std::ssize(jumps); ++jump) {
    path.push_back(path.back() + offset(jumps[jump - 1], length_of(jump)));
  }
  return path;
}

}  // namespace blindfold::expogo
