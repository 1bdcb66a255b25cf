#include "judge/referee.hpp"

#include <algorithm>

namespace blindfold::judge {

std::string BatchReferee::hear(std::string_view output) {
  flooded_ = flooded_ || std::ssize(output_) + std::ssize(output) > kLongestOutput;
  if (!flooded_) output_ += output;
  return {};
}

TestResult BatchReferee::finish(const ExitStatus& status) {
  const auto fault = fault_of(flooded_ ? ExitStatus{Stop::OutOfOutput} : status, limits_);
  Check checked = check(output_);
  TestResult result{fault.value_or(checked.outcome),
                    {checked.passed, status.usage.microseconds, status.usage}};
  if (!result.failed()) return result;

  result.input = opening();
  // Output that was cut off is not the program's answer.
  if (fault) checked.moves.clear();
  result.state = share_code(std::min(checked.passed, cases_ - 1), std::move(checked.moves));
  result.errors = status.errors;
  // Every further try of a slow program would cost the whole time limit.
  if (cases_ == 1 || result.outcome.verdict == Verdict::TLE) return result;
  if (checked.passed < cases_) result.suspects.push_back({checked.passed, 1});
  // A crash loses the output that was still in a buffer, so any later case may be the one.
  if (fault) {
    result.suspects.push_back({0, cases_ / 2});
    result.suspects.push_back({cases_ / 2, cases_ - cases_ / 2});
  }
  return result;
}

}  // namespace blindfold::judge
