#pragma once

#include "judge/contest.hpp"
#include "judge/referee.hpp"
#include "judge/replay.hpp"
#include "tag/puzzle.hpp"
#include "tag/spiral.hpp"

namespace blindfold::tag {

// An input holds one case, so a test does too.
class Referee : public judge::BatchReferee {
 public:
  Referee(std::vector<Case> cases, const judge::Limits& limits)
      : BatchReferee(1, limits), case_(std::move(cases.front())) {}

  std::string opening() const override { return print_input(case_); }

  // The same game with fewer turns may show the fault too. A slow program is slow for other
  // reasons.
  judge::TestResult finish(const judge::ExitStatus& status) override {
    judge::TestResult result = BatchReferee::finish(status);
    if (!result.failed() || result.outcome.verdict == Verdict::TLE) return result;
    for (int turns = 1; turns < case_.turns; ++turns) result.suspects.push_back({0, turns});
    return result;
  }

 private:
  // A program prints no moves. To show where its score goes wrong, the replay has the rules' own.
  Check check(std::string_view output) const override {
    Check checked{check_output(case_, output)};
    checked.passed = checked.outcome.verdict == Verdict::AC ? 1 : 0;
    if (checked.passed == 0 && checked.outcome.reason.code != "tag.wrongScore") return checked;
    const Spiral spiral(case_.size);
    for (int turn = 1; turn <= case_.turns; ++turn)
      checked.moves.push_back({word_of(spiral.facing_after(turn))});
    return checked;
  }
  std::string share_code(int /*index*/, std::vector<Move> moves, const judge::TestResult& failure,
                         std::string_view output) const override {
    return judge::replay_code<Puzzle>(case_, std::move(moves), failure, output);
  }

  Case case_;
};

struct Contest {
  using Puzzle = tag::Puzzle;
  using Case = tag::Case;
  using Referee = tag::Referee;

  static constexpr judge::Layout layout{.sets = 1, .cases_per_set = 200, .least_tests = 30};
  static constexpr judge::Limits limits{};

  // Small cases come first, because a failure on one of those can be followed by eye. The largest
  // is next, so that even the least coverage has it.
  static Case deal(Random& random, judge::CaseIndex which, const Options& options) {
    constexpr int kSmallCases = 10;
    if (options.level != 0 || which.index < kSmallCases) return random_case(random, options.level);
    if (which.index == kSmallCases) return random_case(random, kHighestLevel);
    if (which.index % 4 != 0) return awkward_case(random);
    return random_case(random, random.between(1, kHighestLevel));
  }
  static std::vector<std::vector<Case>> read(Reader& reader, const Options& /*options*/) {
    return {{read_case(reader)}};
  }
  static std::vector<Case> part_of(std::vector<Case> cases, judge::Part first_turns) {
    cases.front().turns = first_turns.count;
    return cases;
  }
  static Note accepted(const judge::Coverage& coverage) {
    return Note("tag.accepted", {coverage.cases});
  }
};

static_assert(judge::Contest<Contest>);

}  // namespace blindfold::tag
