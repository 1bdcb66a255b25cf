#pragma once

#include "bullseye/puzzle.hpp"
#include "judge/contest.hpp"
#include "judge/line_buffer.hpp"
#include "judge/referee.hpp"

namespace blindfold::bullseye {

// Characters, in either direction of the protocol.
inline constexpr int kLongestLine = 100;

// The contest's interactive judge. All the cases of a test have the same limits.
class Referee : public judge::Referee {
 public:
  Referee(std::vector<Case> cases, const judge::Limits& limits)
      : cases_(std::move(cases)), limits_(limits), grader_(cases_.front()) {}

  std::string opening() const override;
  std::string hear(std::string_view output) override;
  Phase phase() const override;
  std::string nudge() override;
  judge::TestResult finish(const judge::ExitStatus& status) override;
  std::string accepted_round() const override;

 private:
  std::string reply_to_line(std::string_view line);
  std::string reject(Note reason);
  void pass_case();
  Outcome explain_stall(const judge::ExitStatus& status) const;
  bool all_passed() const { return coverage_.cases == std::ssize(cases_); }

  std::vector<Case> cases_;
  judge::Limits limits_;
  Grader grader_;  // Of the current case, or of the last once all are passed.
  judge::LineBuffer lines_{kLongestLine};
  judge::Coverage coverage_;
  std::optional<int> lines_since_nudge_;
  std::optional<Outcome> decided_;
};

struct Contest {
  using Puzzle = bullseye::Puzzle;
  using Case = bullseye::Case;
  using Referee = bullseye::Referee;

  static constexpr judge::Layout layout{
      .sets = 3, .cases_per_test = {20, 20, 20}, .cases_per_set = 400, .least_tests = 2};
  static constexpr judge::Limits limits{.milliseconds = 30'000};

  static Case deal(Random& random, judge::CaseIndex which, const Options& options);
  static std::vector<std::vector<Case>> read(Reader& reader, const Options& /*options*/) {
    return {{read_case(reader)}};
  }
  static Note accepted(const judge::Coverage& coverage) {
    return Note("bullseye.accepted", {coverage.cases, coverage["worstDarts"]});
  }
};

static_assert(judge::Contest<Contest>);

}  // namespace blindfold::bullseye
