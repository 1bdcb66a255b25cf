#pragma once

#include "expogo/referee.hpp"
#include "judge/solution.hpp"

namespace blindfold::expogo {

class Solution : public judge::BatchSolution {
 public:
  explicit Solution(const Strategy& strategy) : strategy_(strategy) {}

 private:
  Result<std::string> answer(std::string_view input) const override {
    return solve_input(input, strategy_);
  }

  const Strategy& strategy_;
};

}  // namespace blindfold::expogo
