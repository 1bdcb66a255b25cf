#pragma once

#include "tag/cases.hpp"

// Explore's tools. Each takes a legal case and gives a legal one, which is the same case if the
// edit would break a rule or there is nothing on the cell to edit.
namespace blindfold::tag {

// One tap for all of it: nobody, a runner facing right, one facing down, nobody.
Case cycle_runner(Case a_case, Cell cell);
Case move_runner(Case a_case, Cell from, Cell to);
Case toggle_tree(Case a_case, Cell cell);

// The grid grows or shrinks round its centre, and what falls off is dropped. An even size is
// rounded up, and both of these hold the number within its limits.
Case with_size(Case a_case, int size);
Case with_turns(Case a_case, int turns);

}  // namespace blindfold::tag
