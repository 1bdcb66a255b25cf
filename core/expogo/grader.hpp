#pragma once

#include <string>

#include "common/verdict.hpp"
#include "expogo/cases.hpp"

namespace blindfold::expogo {

// A player's round ends on landing on the target. A contestant's answer may stop short of it or
// pass over it, so it opens with the move `jumps n`, and is judged after exactly n jumps.
class Grader {
 public:
  explicit Grader(const Case& target) : target_(target) {}

  Result<std::string> apply(const Move& move);
  const std::optional<Outcome>& outcome() const { return outcome_; }

  Point target() const { return target_; }
  Point position() const { return position_; }
  const std::vector<Direction>& jumps() const { return jumps_; }
  int jumps_made() const { return static_cast<int>(jumps_.size()); }

 private:
  std::string jump(Direction direction);
  std::string declare_impossible();
  Result<std::string> announce(Int count);
  Outcome judge_last_landing() const;
  std::string position_text() const;

  Point target_;
  Point position_;
  std::vector<Direction> jumps_;
  std::optional<Int> announced_;
  std::optional<Outcome> outcome_;
};

}  // namespace blindfold::expogo
