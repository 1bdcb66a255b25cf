#pragma once

#include "semia/grader.hpp"

// A codebook played one move at a time, with reasons: hints, and the round that Watch shows.
namespace blindfold::semia {

// The slots of her neighbours, once Semia knows them or has to guess them.
std::optional<WindowSlots> slots_known(const Codebook& codebook, const Memory& memory);

// How far a codebook has got with what Semia remembers. It never looks at the board.
struct Working {
  Reading reading{};
  int missing = 0;  // Slots that she needs and has not read.
  int value = 0;    // This and the answer count only if she misses nothing.
  Answer answer = 0;
};
Working work_out(const Codebook& codebook, const Memory& memory, const WindowSlots& slots);

Advice hint(const Grader& grader);

// Empty for a contestant's grid, whose codebook we do not know.
std::vector<Advice> solve(const Case& a_case);

}  // namespace blindfold::semia
