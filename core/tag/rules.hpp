#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace blindfold::tag {

inline constexpr int kSmallestGrid = 5;
inline constexpr int kLargestGrid = 99;
inline constexpr int kMostTurns = 100;
// A runner moves when the seeker is within this Manhattan distance.
inline constexpr int kAlarmDistance = 3;
// How many cells the seeker sees, her own included.
inline constexpr int kSight = 3;

// From 1, with row 1 on top.
struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};

// Clockwise.
enum class Direction { Up, Right, Down, Left };

inline constexpr std::array kDirections{Direction::Up, Direction::Right, Direction::Down,
                                        Direction::Left};
inline constexpr std::array<std::string_view, 4> kWords{"up", "right", "down", "left"};

constexpr auto names_of(Direction /*any*/) { return kWords; }

constexpr std::string_view word_of(Direction direction) {
  return kWords[static_cast<int>(direction)];
}

constexpr Direction clockwise(Direction direction) {
  return kDirections[(static_cast<int>(direction) + 1) % 4];
}
constexpr Direction opposite(Direction direction) { return clockwise(clockwise(direction)); }

// Where the seeker or a runner stands, and which way they face.
struct Pose {
  Cell cell;
  Direction facing = Direction::Up;

  bool operator==(const Pose&) const = default;
};

constexpr Cell ahead(Pose pose) {
  constexpr std::array<Cell, 4> kSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  const Cell step = kSteps[static_cast<int>(pose.facing)];
  return {pose.cell.row + step.row, pose.cell.column + step.column};
}

constexpr Cell centre_of(int size) { return {(size + 1) / 2, (size + 1) / 2}; }

constexpr bool on_grid(Cell cell, int size) {
  return cell.row >= 1 && cell.row <= size && cell.column >= 1 && cell.column <= size;
}

// The cell's place in a list of all cells, row by row.
constexpr int place_of(Cell cell, int size) { return (cell.row - 1) * size + cell.column - 1; }

// Whether a runner is close enough to the seeker to move.
bool is_close(Cell runner, Cell seeker);
// The cells on which it would be.
std::vector<Cell> alarm_zone(Cell seeker, int size);

// Nearest first. The edge of the grid cuts it short.
std::vector<Cell> line_of_sight(Pose seeker, int size);

// The directions in which the seeker may face on that cell.
std::vector<Direction> allowed_facings(Cell cell, int size);

}  // namespace blindfold::tag
