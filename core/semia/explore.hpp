#pragma once

#include "semia/grader.hpp"

// Changing a case by hand, and looking at all of its starts at once. A changed case is always
// legal, and is on a scheme's grid: an excerpt of a contestant's cannot follow the change.
namespace blindfold::semia {

// A StartResult for each start, row by row, with the counts.
struct StartMap {
  Layer starts;
  int legal = 0;
  int wrong = 0;
};
StartMap start_map(const Grader& grader);

// Each cell's slot, or kMarkerSlot.
Layer slot_layer(const Case& a_case);
// Each cell's region, as 10 × its band of rows + its band of columns. A region has one answer.
Layer region_layer(const Case& a_case);

// Semia stays as near to `wish` as the friends allow.
Case with_start(Case a_case, Cell wish);
// Semia goes toward `wish`, and on past any illegal starts: an arrow key must not get stuck on
// them.
Case with_step(const Case& a_case, Cell wish);
Case with_friend(Case a_case, int index, Cell cell, Cell wished_start);
// Semia on the failing start that is nearest to a cell, if one is within `reach` of it.
std::optional<Case> with_failing_start(const Grader& grader, Cell near, double reach);

// A random board like this one with Semia on a start that fails, if that board has one.
std::optional<Case> try_to_break(const Case& a_case, std::uint64_t seed);

}  // namespace blindfold::semia
