#pragma once

#include <string>
#include <vector>

#include "common/contract.hpp"
#include "common/share_code.hpp"
#include "judge/result.hpp"

namespace blindfold::judge {

// As much of a failure as a link has room for. `output` starts at the failing case.
RunResult run_result_of(const TestResult& failure, std::string_view output);

// The share code that replays a test: a case, a contestant's moves, all of which its grader must
// take, and the verdict unless those lead to it.
template <Puzzle P>
std::string replay_code(const typename P::Case& a_case, std::vector<Move> moves,
                        const TestResult& failure, std::string_view output = {}) {
  typename P::Grader grader(a_case);
  for (const Move& move : moves) static_cast<void>(grader.apply(move));
  Saved saved{P::save(a_case), std::move(moves)};
  if (failure.failed() && grader.outcome() != failure.outcome) {
    saved.run_result = run_result_of(failure, output);
  }
  return encode(P::name, P::words, saved);
}

}  // namespace blindfold::judge
