#pragma once

#include <span>

#include "common/verdict.hpp"
#include "semia/grid.hpp"

namespace blindfold::semia {

// Semia's only access to the board. It counts her calls and remembers the first rule that she
// breaks. A call that breaks one gives zeros.
class Senses {
 public:
  // `tie` chooses among equally near cells, modulo their number. `grid` must outlive the senses.
  Senses(const Grid& grid, Cell start, int tie) : grid_(&grid), start_(start), tie_(tie) {}

  Offset find(Int number) {
    if (++finds_ > kMostFinds) return broke(Rule::kSecondFind, number, 0);
    const Ties ties = grid_->nearest(number, start_);
    if (ties.size() == 0) return broke(Rule::kAbsentNumber, number, 0);
    ties_ = ties.size();
    return ties[tie_ < ties_ ? tie_ : tie_ % ties_] - start_;
  }

  int get(Int down, Int right) {
    if (++gets_ > kMostGets) return broke(Rule::kFifthGet, down, right).row;
    if (down < -1 || down > 1 || right < -1 || right > 1) {
      return broke(Rule::kOutsideWindow, down, right).row;
    }
    return grid_->at(start_ + Offset{static_cast<int>(down), static_cast<int>(right)});
  }

  int finds() const { return finds_; }
  int gets() const { return gets_; }
  // How many cells her Find chose among. One if she made none, so that a loop over ties runs once.
  int ties() const { return ties_; }
  const Failure& fault() const { return fault_; }

 private:
  enum class Rule { kSecondFind, kAbsentNumber, kFifthGet, kOutsideWindow };
  Offset broke(Rule rule, Int first, Int second);

  const Grid* grid_;
  Cell start_;
  int tie_;
  int finds_ = 0;
  int gets_ = 0;
  int ties_ = 1;
  Failure fault_;
};

// The verdict on the quadrants that Semia names, when the true ones are `truth`.
Outcome grade_answer(std::span<const Int> given, Answer truth, int friends);

}  // namespace blindfold::semia
