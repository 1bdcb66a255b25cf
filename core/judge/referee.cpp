#include "judge/referee.hpp"

#include <algorithm>

namespace blindfold::judge {

std::string BatchReferee::hear(std::string_view output) {
  flooded_ = flooded_ || std::ssize(output_) + std::ssize(output) > kLongestOutput;
  if (!flooded_) output_ += output;
  return {};
}

Finding BatchReferee::finish(const Ending& ending) {
  const auto fault = fault_of(flooded_ ? Ending{Stop::OutOfOutput} : ending, limits_);
  Check checked = check(output_);
  Finding finding{fault.value_or(checked.outcome),
                  {checked.passed, ending.usage.microseconds, ending.usage}};
  if (!finding.failed()) return finding;

  finding.input = opening();
  // Output that was cut off is not the program's answer.
  if (fault) checked.moves.clear();
  finding.state = share_code(std::min(checked.passed, cases_ - 1), std::move(checked.moves));
  finding.errors = ending.errors;
  // Every further try of a slow program would cost the whole time limit.
  if (cases_ == 1 || finding.outcome.verdict == Verdict::TLE) return finding;
  if (checked.passed < cases_) finding.suspects.push_back({checked.passed, 1});
  // A crash loses the output that was still in a buffer, so any later case may be the one.
  if (fault) {
    finding.suspects.push_back({0, cases_ / 2});
    finding.suspects.push_back({cases_ / 2, cases_ - cases_ / 2});
  }
  return finding;
}

}  // namespace blindfold::judge
