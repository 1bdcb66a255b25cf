#pragma once

#include "common/contract.hpp"
#include "expogo/grader.hpp"

namespace blindfold::expogo {

inline constexpr std::array<std::string_view, 2> kStrategies{"greedy", "parity"};

// Each gives the shortest way to an odd target, first jump first.
std::vector<Direction> greedy(Point target);
std::vector<Direction> parity(Point target);

// Nothing if the target cannot be reached.
std::optional<std::vector<Direction>> shortest_way(Point target, std::string_view strategy);

// `greedy` thinks longest jump first, so it settles every jump in a remark before it makes any.
std::vector<Advice> solve(const Case& target, std::string_view strategy);
// Whether a step's reason is one of those remarks.
bool settles_a_jump(const Note& reason);

Advice hint(const Grader& grader, std::string_view strategy);

}  // namespace blindfold::expogo
