#include "semia/chevron.hpp"

#include <algorithm>
#include <cstdlib>

namespace blindfold::semia {
namespace {

// Figure c names pair c. It is shape c mod 5, and is drawn transposed if c ≥ 5.
constexpr std::array<std::array<int, 2>, 10> kPairs{
    {{1, 2}, {1, 3}, {1, 4}, {1, 5}, {2, 3}, {2, 4}, {2, 5}, {3, 4}, {3, 5}, {4, 5}}};

// The markers lie where distance from the mirror line = gap + slope · distance along it: a V in the
// margin, in two slopes and from either end. Shape 0 is a dotted line on the mirror itself.
struct Shape {
  int slope;
  int gap;
  bool flipped;
};
constexpr std::array<Shape, 5> kShapes{
    {{2, 0, false}, {3, 18, false}, {3, 18, true}, {6, 10, false}, {6, 10, true}}};

// From here on, a figure is upright: its mirror line is a row.
constexpr Cell upright(Cell cell, int figure) {
  return figure < 5 ? cell : Cell{cell.column, cell.row};
}

int figure_for(const Friends& friends) {
  const auto higher = [&](int a, int b) {
    return std::pair(friends[a].row, a) < std::pair(friends[b].row, b);
  };
  std::array highest{1, 2};
  for (int other = 3; other <= 5; ++other) {
    if (higher(highest[1], highest[0])) std::swap(highest[0], highest[1]);
    if (higher(other, highest[1])) highest[1] = other;
  }
  if (highest[0] > highest[1]) std::swap(highest[0], highest[1]);
  return static_cast<int>(std::ranges::find(kPairs, highest) - kPairs.begin());
}

// What Semia learns from her Find.
struct Sighting {
  int figure;
  bool past_mirror;  // The first friend's upright row is smaller than hers.
};

// The way to the nearest marker is all but perpendicular to the figure, so its slope names the
// shape.
Sighting read_sighting(Offset found) {
  const bool steep = std::abs(found.row) > std::abs(found.column);
  const int longer = steep ? found.row : found.column;
  const int shorter = steep ? found.column : found.row;
  if (std::abs(shorter) <= 1) return {steep ? 0 : 5, longer < 0};
  const bool slope_3 = std::abs(3 * std::abs(shorter) - std::abs(longer)) <= 5;
  const int shape = (slope_3 ? 1 : 3) + (longer > 0 ? 1 : 0);
  return {(steep ? 5 : 0) + shape, shorter > 0};
}

// The yes-or-no facts that make up an answer.
struct Sides {
  std::array<bool, kMostFriends> up{};
  std::array<bool, kMostFriends> left{};
};

// The twelve facts that the value spells out, lowest bit first.
template <class Visit>
void for_each_spelled(Sides& sides, int figure, Visit visit) {
  visit(figure < 5 ? sides.left[0] : sides.up[0]);
  for (int index = 1; index <= 8; ++index) visit(sides.left[index]);
  for (int index = 6; index <= 8; ++index) visit(sides.up[index]);
}

// The three of friends 1 to 5 who are not in the pair.
template <class Visit>
void for_each_other(Sides& sides, int figure, Visit visit) {
  for (int index = 1; index <= 5; ++index) {
    if (index != kPairs[figure][0] && index != kPairs[figure][1]) visit(sides.up[index]);
  }
}

}  // namespace

Layer Chevron::lay_out(const Friends& friends) const {
  const int figure = figure_for(friends);
  const Shape shape = kShapes[figure % 5];
  // Every window lies between these two rows, so clamping changes no answer.
  const int mirror = std::clamp(upright(friends[0], figure).row, kFirstStart - 2, kLastStart + 2);
  Layer slots(kSide * kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const int across = std::abs(row - mirror);
      const int along = shape.flipped ? kLastLine - column : column;
      const int height = across - shape.gap - shape.slope * along;
      const bool marked = shape.gap == 0 ? across == 0 && along % 2 == 0 : height == 0;
      slots[index_of(upright({row, column}, figure))] = marked ? kMarkerSlot : height & 3;
    }
  }
  return slots;
}

int Chevron::pack(const Friends& friends, Answer answer) const {
  const int figure = figure_for(friends);
  Sides sides;
  for (int index = 0; index < kMostFriends; ++index) {
    const int quadrant = quadrant_in(answer, index);
    sides.up[index] = quadrant == 2 || quadrant == 3;
    sides.left[index] = quadrant >= 3;
  }
  // Sets 0 to 2 lack one of the pair, and so everyone else too. Sets 3 to 10 have the whole pair.
  int set = sides.up[kPairs[figure][0]] + 2 * sides.up[kPairs[figure][1]];
  int bit = 0;
  for_each_other(sides, figure, [&](bool fact) { set += fact << bit++; });
  int value = set << 12;
  bit = 0;
  for_each_spelled(sides, figure, [&](bool fact) { value += fact << bit++; });
  return value;
}

WindowSlots Chevron::slots_around(Offset found) const {
  const auto [figure, past_mirror] = read_sighting(found);
  const Shape shape = kShapes[figure % 5];
  WindowSlots slots{};
  for (int place = 0; place < std::ssize(slots); ++place) {
    // A marker's height is 0 mod 4, so a neighbour's follows from the step between them.
    const Offset step = upright(kWindow[place] - found, figure);
    const int across = past_mirror ? step.row : -step.row;
    const int along = shape.flipped ? -step.column : step.column;
    slots[place] = (across - shape.slope * along) & 3;
  }
  return slots;
}

Answer Chevron::unpack(Offset found, int value) const {
  const auto [figure, past_mirror] = read_sighting(found);
  Sides sides;
  (figure < 5 ? sides.up[0] : sides.left[0]) = past_mirror;
  const auto take_bit = [&](bool& fact) {
    fact = (value & 1) != 0;
    value >>= 1;
  };
  for_each_spelled(sides, figure, take_bit);
  const int pair = std::min(value, 3);
  value -= pair;
  for_each_other(sides, figure, take_bit);
  value = pair;
  for (const int index : kPairs[figure]) take_bit(sides.up[index]);

  Answer answer = 0;
  for (int index = 0; index < kMostFriends; ++index) {
    const Cell side{sides.up[index] ? -1 : 1, sides.left[index] ? -1 : 1};
    answer |= answer_part(index, quadrant_of(side, {0, 0}));
  }
  return answer;
}

std::vector<int> Chevron::friends_named_by(Offset found) const {
  const auto [first, second] = kPairs[read_sighting(found).figure];
  return {first, second};
}

}  // namespace blindfold::semia
