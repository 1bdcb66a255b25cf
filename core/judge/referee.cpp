#include "judge/referee.hpp"

#include <algorithm>

namespace blindfold::judge {
namespace {

// A right answer is one line, and blank lines count for nothing.
std::string_view after_lines(std::string_view output, int lines) {
  for (; lines > 0; --lines) {
    const std::size_t end = output.find('\n', output.find_first_not_of(" \t\r\n"));
    output.remove_prefix(std::min(end, output.size()));
  }
  return output.substr(std::min(output.find_first_not_of("\r\n"), output.size()));
}

}  // namespace

std::string BatchReferee::hear(std::string_view output) {
  flooded_ = flooded_ || std::ssize(output_) + std::ssize(output) > kLongestOutput;
  if (!flooded_) output_ += output;
  return {};
}

std::string BatchReferee::accepted_round() const {
  return share_code(0, check(output_).moves, {}, {});
}

TestResult BatchReferee::finish(const ExitStatus& status) {
  const auto fault = fault_of(flooded_ ? ExitStatus{Stop::OutOfOutput} : status, limits_);
  Check checked = check(output_);
  TestResult result{fault.value_or(checked.outcome),
                    {checked.passed, status.usage.microseconds, status.usage}};
  if (!result.failed()) return result;

  result.input = opening();
  result.note_exit(status);
  // A program that is stopped loses the output in its buffer, so any later case may be at fault.
  // Unless a shorter input fails too, it is the last. Output that was cut off is no answer.
  const int first_suspect = std::min(checked.passed, cases_ - 1);
  const int index = fault ? cases_ - 1 : first_suspect;
  result.state = share_code(index, fault ? std::vector<Move>() : std::move(checked.moves), result,
                            after_lines(output_, index));
  if (cases_ == 1) return result;
  result.case_number = index + 1;
  result.presumed = fault.has_value();
  result.suspects = {{first_suspect, 1}};
  if (!fault) return result;

  if (fault->verdict == Verdict::TLE) {
    // Halving would cost the whole time limit at each step. This way only the last try does.
    for (int alone = first_suspect + 1; alone < cases_; ++alone)
      result.suspects.push_back({alone, 1});
  } else {
    result.suspects.push_back({0, cases_ / 2});
    result.suspects.push_back({cases_ / 2, cases_ - cases_ / 2});
  }
  for (int count = first_suspect + 1; count < cases_; ++count)
    result.suspects.push_back({0, count});
  return result;
}

}  // namespace blindfold::judge
