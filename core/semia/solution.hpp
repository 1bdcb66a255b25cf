#pragma once

#include "judge/solution.hpp"
#include "semia/referee.hpp"

// The built-in strategies as a contest solution, and before the judge.
namespace blindfold::semia {

// Either of the two runs, in the contest's text format.
class Solution : public judge::BatchSolution {
 public:
  Solution(int run, Options options) : run_(run), options_(std::move(options)) {}

 private:
  Result<std::string> answer(std::string_view input) const override;

  int run_;
  Options options_;
};

// A built-in strategy is quick enough to try every start of every board. `options` must give a
// scheme for the board's friends.
judge::TestResult judge_strategy(const Board& board, const Options& options);

}  // namespace blindfold::semia
