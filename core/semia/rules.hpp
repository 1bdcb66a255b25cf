#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace blindfold::semia {

inline constexpr int kSide = 200;
inline constexpr int kLastLine = kSide - 1;  // Rows and columns count from 0.
inline constexpr int kFirstStart = 50;
inline constexpr int kLastStart = 149;
inline constexpr int kStartSide = kLastStart - kFirstStart + 1;
inline constexpr int kMostFriends = 9;
inline constexpr int kFewestNumbers = 3;
inline constexpr int kMostNumbers = 24;
inline constexpr int kMostFinds = 1;
inline constexpr int kMostGets = 4;

struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};
using Offset = Cell;
using Friends = std::vector<Cell>;

constexpr Cell operator+(Cell a, Offset b) { return {a.row + b.row, a.column + b.column}; }
constexpr Offset operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }

// Friends go by letters, because numbers already name the quadrants and fill the grid.
constexpr std::string_view friend_name(int index) {
  return std::string_view("ABCDEFGHI").substr(index, 1);
}

// The cells that Get can reach, in the order in which a strategy tries them.
inline constexpr std::array<Offset, 9> kWindow{
    {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {-1, 0}, {0, -1}, {-1, 1}, {1, -1}, {-1, -1}}};

// 1 is down and right of `origin`, 2 up and right, 3 up and left, 4 down and left. The spirit also
// asks on behalf of cells in a friend's own row or column: that counts as up, or as left.
constexpr int quadrant_of(Cell target, Cell origin) {
  const bool up = target.row <= origin.row;
  const bool left = target.column <= origin.column;
  if (left) return up ? 3 : 4;
  return up ? 2 : 1;
}

// Every friend's quadrant as one number: friend k's, less one, is base-4 digit k.
using Answer = std::uint32_t;

constexpr Answer answer_part(int friend_index, int quadrant) {
  return static_cast<Answer>(quadrant - 1) << (2 * friend_index);
}
constexpr int quadrant_in(Answer answer, int friend_index) {
  return static_cast<int>((answer >> (2 * friend_index)) & 3) + 1;
}
std::vector<int> quadrants_in(Answer answer, int friends);

// The answer as seen from every cell, in constant time. A quadrant less one is 0 or 1 by the
// friend's row alone, with both bits flipped if the friend is to the left. So an answer is one part
// that depends on the row, XOR one that depends on the column.
class Bearings {
 public:
  explicit Bearings(const Friends& friends);
  Answer from(Cell cell) const { return by_row_[cell.row] ^ by_column_[cell.column]; }

 private:
  std::array<Answer, kSide> by_row_{};
  std::array<Answer, kSide> by_column_{};
};

// The legal starts are every pair of one of `rows` and one of `columns`. Neither is ever empty.
struct LegalStarts {
  std::vector<int> rows;
  std::vector<int> columns;
};
LegalStarts legal_starts(const Friends& friends);

Cell nearest_legal_start(const Friends& friends, Cell wish);

// Whether this friend keeps Semia from starting there.
constexpr bool rules_out(Cell hider, Cell start) {
  const Offset gap = hider - start;
  return (gap.row >= -1 && gap.row <= 1) || (gap.column >= -1 && gap.column <= 1);
}

}  // namespace blindfold::semia
