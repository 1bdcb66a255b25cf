#include "semia/figures.hpp"

#include <gtest/gtest.h>

namespace blindfold::semia {
namespace {

constexpr int kChevronShapes = 5;

// Whether that reply to Find tells her the figure, her side of the mirror and her window's slots.
bool reads_right(const Layer& slots, int figure, int mirror, Cell start, Offset found) {
  const int shape = figure % 7;
  const bool transposed = figure >= 7;
  const auto sees_it = [&](int shapes) {
    const Sighting sighting = read_sighting(found, shapes);
    return sighting.shape == shape && sighting.transposed == transposed &&
           sighting.past_mirror == ((transposed ? start.column : start.row) > mirror);
  };
  if (!sees_it(kMostShapes) || (shape < kChevronShapes && !sees_it(kChevronShapes))) return false;
  const WindowSlots believed = slots_by_figure(found, kMostShapes);
  int present = 0;
  for (int place = 0; place < 9; ++place) {
    if (believed[place] != slots[index_of(start + kWindow[place])]) return false;
    present |= 1 << believed[place];
  }
  return present == 0b1111;
}

// The markers depend only on the figure and its mirror line, so this is a proof, for the wheel's
// fourteen figures and for chevron's ten among them. Each is a test, to share the cores.
class SemiaFigure : public testing::TestWithParam<int> {};

TEST_P(SemiaFigure, IsReadRightFromEveryStartTieAndMirrorLine) {
  const int figure = GetParam();
  for (int mirror = 48; mirror <= 151; ++mirror) {
    const Layer slots = draw_figure(figure, kMostShapes, {mirror, mirror});
    const Grid grid(slots);
    for (int across = 50; across < 150; ++across) {
      if (std::abs(across - mirror) <= 1) continue;
      for (int along = 50; along < 150; ++along) {
        const Cell start = figure < 7 ? Cell{across, along} : Cell{along, across};
        const Ties ties = grid.nearest(kMarkerSlot, start);
        bool right = ties.size() > 0;
        for (int tie = 0; tie < ties.size(); ++tie) {
          right = right && reads_right(slots, figure, mirror, start, ties[tie] - start);
        }
        if (!right) FAIL() << "mirror " << mirror << " from " << start.row << " " << start.column;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(All, SemiaFigure, testing::Range(0, 14));

TEST(SemiaFigures, AFriendBeyondTheStartsDrawsOneOfThoseMirrorLines) {
  for (const int figure : {5, 13}) {
    EXPECT_EQ(draw_figure(figure, 7, {0, 0}), draw_figure(figure, 7, {48, 48}));
    EXPECT_EQ(draw_figure(figure, 7, {199, 199}), draw_figure(figure, 7, {151, 151}));
  }
}

}  // namespace
}  // namespace blindfold::semia
