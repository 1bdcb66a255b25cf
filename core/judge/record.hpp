#pragma once

#include "common/recording_format.hpp"
#include "judge/referee.hpp"

namespace blindfold::judge {

// The recording of a test of one case, which `referee` has finished with that result. Empty if
// the result has no round to show.
template <Puzzle P>
std::string recording_of(const Referee& referee, const TestResult& result) {
  const std::string code = result.failed() ? result.state : referee.accepted_round();
  return code.empty() ? "" : print_recording<P>(code);
}

}  // namespace blindfold::judge
