#include "bullseye/referee.hpp"

#include <algorithm>

#include "bullseye/cases.hpp"
#include "judge/state.hpp"

namespace blindfold::bullseye {
namespace {

std::string line_of(Reply reply) { return std::string(name_of(reply)) + '\n'; }

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\r") == text.npos; }

std::vector<Move> moves_of(const Grader& grader) {
  std::vector<Move> moves;
  for (const auto& [dart, reply] : grader.throws()) moves.push_back({{}, {dart.x, dart.y}});
  return moves;
}

}  // namespace

std::string Referee::opening() const {
  return print(Greeting{std::ssize(cases_), cases_.front().limits});
}

std::string Referee::hear(std::string_view output) {
  std::string replies;
  bytes_heard_ += std::ssize(output);
  while (!decided_) {
    const std::optional<std::string> line = lines_.take(output);
    if (!line) break;
    replies += reply_to_line(*line);
  }
  // Only blank lines after the last case can go on for so long.
  if (!decided_ && bytes_heard_ > judge::kLongestOutput) {
    decided_ = judge::fault_of({judge::Stop::OutOfOutput}, limits_);
  }
  return replies;
}

Referee::Phase Referee::phase() const {
  if (decided_) return Phase::Decided;
  return all_passed() ? Phase::Listening : Phase::Talking;
}

std::string Referee::reply_to_line(std::string_view line) {
  if (all_passed()) {
    if (!is_blank(line)) decided_ = {Verdict::WA, Note("bullseye.extraOutput").quoting(line)};
    return {};
  }
  const Int dart = std::ssize(grader_.throws()) + 1;
  if (line.size() > kLongestLine) return reject(Note("bullseye.longLine", {dart, kLongestLine}));
  if (is_blank(line)) return reject(Note("bullseye.blankLine", {dart}));
  const std::optional<Move> move = parse_move(line, Puzzle::words);
  if (!move || !grader_.apply(*move)) return reject(Note("bullseye.badLine", {dart}).quoting(line));

  const Reply reply = grader_.throws().back().reply;
  if (reply == Reply::Center) {
    pass_case();
  } else if (const std::optional<Outcome>& lost = grader_.outcome()) {
    return (reply == Reply::Wrong ? "" : line_of(reply)) + reject(lost->reason);
  }
  return line_of(reply);
}

std::string Referee::reject(Note reason) {
  decided_ = {Verdict::WA, std::move(reason)};
  return line_of(Reply::Wrong);
}

void Referee::pass_case() {
  using enum judge::Metric::Kind;
  const Int darts = std::ssize(grader_.throws());
  coverage_.add(
      {.cases = 1, .metrics = {{"meanDarts", MeanPerCase, darts}, {"worstDarts", Most, darts}}});
  if (!all_passed()) grader_ = Grader(cases_[coverage_.cases]);
}

judge::TestResult Referee::finish(const judge::ExitStatus& status) {
  // A wrong dart comes first: what a program does after WRONG depends on timing.
  if (!decided_) decided_ = judge::fault_of(status, limits_);
  if (!decided_ && !is_blank(lines_.unfinished())) reply_to_line(lines_.unfinished());
  if (!decided_ && !all_passed()) {
    reject(Note("bullseye.endedEarly", {std::ssize(grader_.throws())}));
  }
  coverage_.add({.microseconds = status.usage.microseconds, .peak = status.usage});
  if (!decided_) return {{}, coverage_};

  const int index = static_cast<int>(std::min<Int>(coverage_.cases, std::ssize(cases_) - 1));
  return {.outcome = *decided_,
          .coverage = coverage_,
          .input = print(cases_[index]),
          .state = judge::state_of<Puzzle>(cases_[index], moves_of(grader_)),
          .errors = status.errors,
          .case_number = cases_.size() > 1 ? index + 1 : 0};
}

Case Contest::deal(Random& random, judge::CaseIndex which, const Options& /*options*/) {
  const Limits& set = kLevels[which.set - 1];
  return which.index % 2 == 0 ? random_case(random, set) : awkward_case(random, set);
}

}  // namespace blindfold::bullseye
