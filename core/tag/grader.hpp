#pragma once

#include <string>

#include "common/move.hpp"
#include "common/verdict.hpp"
#include "tag/field.hpp"

namespace blindfold::tag {

// A move is a turn, named for where the seeker faces after her step. A player wins by at least
// matching the spiral's score.
class Grader {
 public:
  explicit Grader(const Case& a_case);

  Result<std::string> apply(const Move& move);
  const std::optional<Outcome>& outcome() const { return outcome_; }

  const Field& field() const { return field_; }
  // Those played so far.
  const std::vector<Turn>& turns() const { return turns_; }
  int score_to_match() const { return score_to_match_; }

 private:
  Outcome judge_score() const;

  Field field_;
  int last_turn_;
  int score_to_match_;
  std::vector<Turn> turns_;
  std::optional<Outcome> outcome_;
};

}  // namespace blindfold::tag
