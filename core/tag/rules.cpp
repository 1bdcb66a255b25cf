#include "tag/rules.hpp"

#include <cstdlib>

namespace blindfold::tag {

bool is_close(Cell runner, Cell seeker) {
  return std::abs(runner.row - seeker.row) + std::abs(runner.column - seeker.column) <=
         kAlarmDistance;
}

std::vector<Cell> alarm_zone(Cell seeker, int size) {
  std::vector<Cell> zone;
  for (int down = -kAlarmDistance; down <= kAlarmDistance; ++down) {
    for (int right = -kAlarmDistance; right <= kAlarmDistance; ++right) {
      const Cell cell{seeker.row + down, seeker.column + right};
      if (on_grid(cell, size) && is_close(cell, seeker)) zone.push_back(cell);
    }
  }
  return zone;
}

std::vector<Cell> line_of_sight(Pose seeker, int size) {
  std::vector<Cell> sight;
  for (Pose eye = seeker; sight.size() < kSight && on_grid(eye.cell, size); eye.cell = ahead(eye)) {
    sight.push_back(eye.cell);
  }
  return sight;
}

std::vector<Direction> allowed_facings(Cell cell, int size) {
  std::vector<Direction> facings;
  for (const Direction facing : kDirections) {
    if (on_grid(ahead({cell, facing}), size)) facings.push_back(facing);
  }
  return facings;
}

}  // namespace blindfold::tag
