#pragma once

#include "expogo/cases.hpp"

namespace blindfold::expogo {

// The first wrong answer in a contestant's output.
struct Mistake {
  int index = 0;  // Of the case, from 0.
  Note reason;
  // Played on that case, they end in the same reason. Empty if the output's format is at fault.
  std::vector<Move> moves;
};

// The moves of the first answer of an output that has no mistake.
std::vector<Move> first_answer(std::string_view output);

// Nothing if `output` answers every target rightly. It compares tokens, in any letter case.
std::optional<Mistake> check_output(std::span<const Case> targets, std::string_view output);

}  // namespace blindfold::expogo
