#include "semia/grid.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace blindfold::semia {

Grid::Grid(Layer numbers) : numbers_(std::move(numbers)), places_(numbers_.size()) {
  for (const int number : numbers_) ++first_[number + 1];
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  auto next = first_;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      places_[next[at({row, column})]++] = row << 8 | column;
    }
  }
}

Result<Grid> Grid::checked(const std::vector<std::vector<int>>& rows) {
  if (rows.size() != kSide) return Note("semia.gridRows", {std::ssize(rows)});
  Layer numbers(kSide * kSide);
  for (int row = 0; row < kSide; ++row) {
    if (rows[row].size() != kSide) return Note("semia.gridColumns", {row, std::ssize(rows[row])});
    for (int column = 0; column < kSide; ++column) {
      const int number = rows[row][column];
      if (number < 1 || number > kMostNumbers) {
        return Note("semia.gridNumber", {row, column, number});
      }
      numbers[index_of({row, column})] = number;
    }
  }
  return Grid(std::move(numbers));
}

std::optional<Cell> bad_cell(const Note& reason) {
  if (reason.numbers.size() < 2) return std::nullopt;
  const auto line = [&](int place) {
    return static_cast<int>(std::clamp<Int>(reason.numbers[place], 0, kLastLine));
  };
  // For a row of the wrong length, that is where it ends.
  const bool of_a_cell = reason.code == "semia.gridNumber" || reason.code == "semia.gridColumns";
  return of_a_cell ? std::optional(Cell{line(0), line(1)}) : std::nullopt;
}

Ties Grid::nearest(Int number, Cell from) const {
  Ties ties;
  if (number < 1 || number > kMostNumbers) return ties;
  int best = std::numeric_limits<int>::max();
  // False once the rows alone are too far apart: then so is everything beyond.
  const auto consider = [&](std::uint16_t place) {
    const Offset gap = Cell{place >> 8, place & 255} - from;
    if (gap.row * gap.row > best) return false;
    const int distance = gap.row * gap.row + gap.column * gap.column;
    if (distance < best) {
      best = distance;
      ties.size_ = 0;
    }
    if (distance == best) ties.cells_[ties.size_++] = place;
    return true;
  };

  const auto* begin = places_.data() + first_[number];
  const auto* end = places_.data() + first_[number + 1];
  if (end - begin == 1) {  // A marker, as a rule.
    ties.cells_[ties.size_++] = *begin;
    return ties;
  }
  const auto* middle = std::lower_bound(begin, end, from.row << 8 | from.column);
  for (const auto* up = middle; up != begin && consider(up[-1]);) --up;
  std::reverse(ties.cells_.begin(), ties.cells_.begin() + ties.size_);
  for (const auto* down = middle; down != end && consider(*down);) ++down;
  return ties;
}

int Grid::largest() const {
  int number = kMostNumbers;
  while (number > 0 && first_[number] == first_[number + 1]) --number;
  return number;
}

}  // namespace blindfold::semia
