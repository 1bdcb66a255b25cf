#pragma once

#include "common/contract.hpp"
#include "tag/grader.hpp"

namespace blindfold::tag {

// The first turns on a grid of that size.
std::vector<Advice> along_the_spiral(int size, int turns);

struct Strategy {
  std::string_view name;
  std::vector<Advice> (&plan)(int size, int turns);
};

inline constexpr std::array kStrategies{Strategy{"spiral", along_the_spiral}};

// One move a turn, and no remarks, so a step of the timeline is a turn.
std::vector<Advice> solve(const Case& a_case, const Strategy& strategy);

// There is no move to advise once the player has left the strategy's way.
Advice hint(const Grader& grader, const Strategy& strategy);

}  // namespace blindfold::tag
