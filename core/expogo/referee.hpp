#pragma once

#include "expogo/puzzle.hpp"
#include "judge/contest.hpp"
#include "judge/referee.hpp"

namespace blindfold::expogo {

class Referee : public judge::BatchReferee {
 public:
  Referee(std::vector<Case> targets, const judge::Limits& limits)
      : BatchReferee(static_cast<int>(targets.size()), limits), targets_(std::move(targets)) {}

  std::string opening() const override { return print_input(targets_); }

 private:
  Check check(std::string_view output) const override;
  std::string share_code(int index, std::vector<Move> moves, const judge::TestResult& failure,
                         std::string_view output) const override;

  std::vector<Case> targets_;
};

struct Contest {
  using Puzzle = expogo::Puzzle;
  using Case = expogo::Case;
  using Referee = expogo::Referee;

  static constexpr judge::Layout layout{
      .sets = 3, .cases_per_test = {80, 100, 100}, .cases_per_set = 2000};
  static constexpr judge::Limits limits{.milliseconds = 20'000};

  static Case deal(Random& random, judge::CaseIndex which, const Options& options);
  static std::vector<std::vector<Case>> read(Reader& reader, const Options& options);
  static Note accepted(const judge::Coverage& coverage) {
    return Note("expogo.accepted", {coverage.cases});
  }
};

static_assert(judge::Contest<Contest>);

}  // namespace blindfold::expogo
