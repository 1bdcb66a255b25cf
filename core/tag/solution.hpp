#pragma once

#include "judge/solution.hpp"
#include "tag/referee.hpp"

namespace blindfold::tag {

class Solution : public judge::BatchSolution {
 public:
  explicit Solution(const Strategy& /*strategy*/) {}

 private:
  Result<std::string> answer(std::string_view input) const override { return solve_input(input); }
};

}  // namespace blindfold::tag
