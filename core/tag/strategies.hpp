#pragma once

#include "common/contract.hpp"
#include "tag/grader.hpp"

namespace blindfold::tag {

inline constexpr std::array<std::string_view, 1> kStrategies{"spiral"};

// One move a turn, and no remarks, so a step of the timeline is a turn.
std::vector<Advice> solve(const Case& a_case, std::string_view strategy);

// There is no move to advise once the player has left the spiral.
Advice hint(const Grader& grader, std::string_view strategy);

}  // namespace blindfold::tag
