#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bullseye/rules.hpp"
#include "common/move.hpp"
#include "common/verdict.hpp"

namespace blindfold::bullseye {

class Grader {
 public:
  explicit Grader(const Case& a_case) : case_(a_case) {}

  Result<std::string> apply(const Move& move);
  // The last dart allowed gets its usual reply, and ends the round all the same.
  Reply throw_at(Point dart);

  const std::optional<Outcome>& outcome() const { return outcome_; }
  const std::vector<Throw>& throws() const { return throws_; }
  const Limits& limits() const { return case_.limits; }
  // Nothing until the verdict.
  std::optional<Board> revealed_board() const;

 private:
  Case case_;
  std::vector<Throw> throws_;
  std::optional<Outcome> outcome_;
};

}  // namespace blindfold::bullseye
