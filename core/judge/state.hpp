#pragma once

#include <string>
#include <vector>

#include "common/contract.hpp"
#include "common/share_code.hpp"

namespace blindfold::judge {

// The share code of a case and a contestant's moves, all of which its grader must take.
template <Puzzle P>
std::string state_of(const typename P::Case& a_case, std::vector<Move> moves = {}) {
  return encode(P::name, P::words, {P::save(a_case), std::move(moves)});
}

}  // namespace blindfold::judge
