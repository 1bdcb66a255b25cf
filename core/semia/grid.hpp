#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/note.hpp"
#include "semia/rules.hpp"

namespace blindfold::semia {

// One byte for each cell of the playground, row by row.
using Layer = std::vector<std::uint8_t>;

constexpr int index_of(Cell cell) { return cell.row * kSide + cell.column; }

// The equally near cells that one Find may give, in reading order.
class Ties {
 public:
  // No circle whose radius fits in the playground passes through more lattice points.
  static constexpr int kMost = 72;

  int size() const { return size_; }
  Cell operator[](int index) const { return {cells_[index] >> 8, cells_[index] & 255}; }

 private:
  friend class Grid;
  std::array<std::uint16_t, kMost> cells_;
  int size_ = 0;
};

// What the spirit wrote, indexed by number so that Find looks only at cells that hold it.
class Grid {
 public:
  // Each number is at most kMostNumbers. A 0 is a cell that a share code did not record.
  explicit Grid(Layer numbers);

  // The grader's check of a contestant's grid.
  static Result<Grid> checked(const std::vector<std::vector<int>>& rows);

  int at(Cell cell) const { return numbers_[index_of(cell)]; }
  // Empty if `number` is on no cell.
  Ties nearest(Int number, Cell from) const;
  int largest() const;
  const Layer& numbers() const { return numbers_; }

 private:
  Layer numbers_;
  // Row and column in a byte each, sorted by number and then in reading order.
  std::vector<std::uint16_t> places_;
  // Where each number's places begin.
  std::array<int, kMostNumbers + 2> first_{};
};

// The cell that a reason from Grid::checked is about, if it is about one.
std::optional<Cell> bad_cell(const Note& reason);

}  // namespace blindfold::semia
