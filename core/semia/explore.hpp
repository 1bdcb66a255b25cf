#pragma once

#include "common/session.hpp"
#include "semia/puzzle.hpp"
#include "semia/verifier.hpp"

// Changing a case by hand, and looking at all of its starts at once. A changed case is always
// legal. It is on a scheme's grid, which the Session replaces if a program is on show.
namespace blindfold::semia {

// A StartResult for each start, row by row, with the counts.
struct StartMap {
  Layer starts;
  int legal = 0;
  int wrong = 0;
  int untried = 0;
};
StartMap untried_map(const Friends& friends);

// While a program is being run on a new board, these two are still of its last.
StartMap start_map(const Session<Puzzle>& session);
Layer numbers_shown(const Session<Puzzle>& session);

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
std::optional<Case> with_failing_start(const Session<Puzzle>& session, Cell near, double reach);
// Semia on that very cell, if it is a legal start.
std::optional<Case> with_legal_start(const Case& a_case, Cell start);

// A random board like this one with Semia on a start that fails, if that board has one.
std::optional<Case> try_to_break(const Case& a_case, std::uint64_t seed);

}  // namespace blindfold::semia
