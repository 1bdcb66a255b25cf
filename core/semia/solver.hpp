#pragma once

#include "semia/grader.hpp"

// A codebook played one move at a time, with reasons: hints, and the round that Watch shows.
namespace blindfold::semia {

// How far the case's codebook has got with what Semia remembers. It never looks at the board.
struct Working {
  bool oriented = false;  // She knows the slots.
  WindowSlots slots{};
  Reading reading{};
  int missing = 0;  // Slots that she needs and has not read.
  int value = 0;    // This and the answer count only if she is oriented and misses nothing.
  Answer answer = 0;
};
Working work_out(const Codebook& codebook, const Memory& memory);

Advice hint(const Grader& grader);

// Empty for a contestant's grid, whose codebook we do not know.
std::vector<Advice> solve(const Case& a_case);

}  // namespace blindfold::semia
