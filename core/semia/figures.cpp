#include "semia/figures.hpp"

#include <algorithm>
#include <cstdlib>

namespace blindfold::semia {
namespace {

// The markers lie where distance from the mirror line = gap + slope · distance along it: a V in the
// margin, in three slopes and from either end. Shape 0 is a dotted line on the mirror itself.
struct Shape {
  std::int8_t slope;
  std::int8_t gap;
  bool flipped;
};
constexpr std::array<Shape, kMostShapes> kShapes{{{2, 0, false},
                                                  {3, 18, false},
                                                  {3, 18, true},
                                                  {6, 10, false},
                                                  {6, 10, true},
                                                  {2, 27, false},
                                                  {2, 27, true}}};

// Where the cell would be if the figure's mirror line were a row.
constexpr Cell upright(Cell cell, bool transposed) {
  return transposed ? Cell{cell.column, cell.row} : cell;
}

}  // namespace

Layer draw_figure(int figure, int shapes, Cell first_friend) {
  const Shape shape = kShapes[figure % shapes];
  const bool transposed = figure >= shapes;
  // Every window lies between these two rows, so clamping changes no answer.
  const int mirror =
      std::clamp(upright(first_friend, transposed).row, kFirstStart - 2, kLastStart + 2);
  Layer slots(kSide * kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const int across = std::abs(row - mirror);
      const int along = shape.flipped ? kLastLine - column : column;
      const int height = across - shape.gap - shape.slope * along;
      const bool marked = shape.gap == 0 ? across == 0 && along % 2 == 0 : height == 0;
      slots[index_of(upright({row, column}, transposed))] = marked ? kMarkerSlot : height & 3;
    }
  }
  return slots;
}

// The way to the nearest marker is all but perpendicular to the figure, so its slope names the
// shape.
Sighting read_sighting(Offset found, int shapes) {
  const bool steep = std::abs(found.row) > std::abs(found.column);
  const int longer = steep ? found.row : found.column;
  const int shorter = steep ? found.column : found.row;
  const int x = std::abs(shorter);
  const int y = std::abs(longer);
  if (x <= 1) return {0, !steep, longer < 0};
  const bool slope_2 = shapes > 5 && (y <= 2 * x + 2 || 3 * x - y > 5);
  const bool slope_3 = std::abs(3 * x - y) <= 5;
  const int unflipped = slope_2 ? 5 : slope_3 ? 1 : 3;
  return {unflipped + (longer > 0 ? 1 : 0), steep, shorter > 0};
}

WindowSlots slots_by_figure(Offset found, int shapes) {
  const Sighting sighting = read_sighting(found, shapes);
  const Shape shape = kShapes[sighting.shape];
  WindowSlots slots{};
  for (int place = 0; place < std::ssize(slots); ++place) {
    // A marker's height is 0 mod 4, so a neighbour's follows from the step between them.
    const Offset step = upright(kWindow[place] - found, sighting.transposed);
    const int across = sighting.past_mirror ? step.row : -step.row;
    const int along = shape.flipped ? -step.column : step.column;
    slots[place] = (across - shape.slope * along) & 3;
  }
  return slots;
}

}  // namespace blindfold::semia
