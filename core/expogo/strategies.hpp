#pragma once

#include "common/contract.hpp"
#include "expogo/grader.hpp"

namespace blindfold::expogo {

// Each gives the shortest way to an odd target, first jump first.
std::vector<Direction> greedy(Point target);
std::vector<Direction> parity(Point target);

struct Strategy {
  std::string_view name;
  std::vector<Direction> (&way_to)(Point target);
  // It thinks longest jump first, so it settles every jump in a remark before it makes any.
  bool plans_ahead;
};

inline constexpr std::array kStrategies{
    Strategy{"greedy", greedy, true},
    Strategy{"parity", parity, false},
};

// Nothing if the target cannot be reached.
std::optional<std::vector<Direction>> shortest_way(Point target, const Strategy& strategy);

std::vector<Advice> solve(const Case& target, const Strategy& strategy);
// Whether a step's reason is a remark that settles a jump.
bool settles_a_jump(const Note& reason);

Advice hint(const Grader& grader, const Strategy& strategy);

}  // namespace blindfold::expogo
