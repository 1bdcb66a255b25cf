#pragma once

#include "bullseye/solution.hpp"
#include "expogo/solution.hpp"
#include "semia/solution.hpp"
#include "tag/solution.hpp"

namespace blindfold::cli {

template <judge::Contest C, class Solution>
struct Listed {};

// The one list of puzzles, for the command and the fuzzers alike.
template <class Visit>
void for_each_puzzle(Visit visit) {
  visit(Listed<semia::Contest, semia::Solution>{});
  visit(Listed<expogo::Contest, expogo::Solution>{});
  visit(Listed<bullseye::Contest, bullseye::Solution>{});
  visit(Listed<tag::Contest, tag::Solution>{});
}

}  // namespace blindfold::cli
