#include "bullseye/referee.hpp"

#include <algorithm>

#include "bullseye/cases.hpp"
#include "judge/replay.hpp"

namespace blindfold::bullseye {
namespace {

std::string line_of(Reply reply) { return std::string(name_of(reply)) + '\n'; }

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\r") == text.npos; }

std::vector<Move> moves_of(const Grader& grader) {
  std::vector<Move> moves;
  for (const auto& [dart, reply] : grader.throws()) moves.push_back({{}, {dart.x, dart.y}});
  return moves;
}

// Each of the four walls, at each of four radii.
constexpr Int kBoardsAtWalls = 16;

// It touches the wall on an axis, so a search along that axis finds a hit on the wall's last point.
Case board_at_wall(Random& random, const Limits& set, Int place) {
  constexpr std::array<Point, 4> kWalls{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const Int least = set.least_radius;
  // On the largest radius the board is centred, so one less is the last to be pushed aside.
  const std::array radii{least, random.between(least, set.most_radius),
                         std::max(least, set.most_radius - 1),
                         std::min(least + random.between(1, 100), set.most_radius)};
  const Int radius = radii[place / 4];
  const Int slack = set.wall - radius;
  const auto [x, y] = kWalls[place % 4];
  return {set, {{x * slack, y * slack}, radius}};
}

}  // namespace

std::string Referee::opening() const {
  return print(Greeting{std::ssize(cases_), cases_.front().limits});
}

std::string Referee::hear(std::string_view output) {
  std::string replies;
  while (!decided_) {
    const std::optional<std::string> line = lines_.take(output);
    if (!line) break;
    if (!lines_since_nudge_) {
      replies += reply_to_line(*line);
    } else if (++*lines_since_nudge_ > 1) {
      decided_ = judge::fault_of({judge::Stop::Stalled}, limits_);
    }
  }
  return replies;
}

// A reply to a dart that we have not seen. A program whose dart is stuck in its buffer takes it and
// stays silent, or lets out that dart with the next. One that was only reading past the last reply
// is freed by it, throws one dart, and is stuck again.
std::string Referee::nudge() {
  if (lines_since_nudge_ || !lines_.unfinished().empty()) return {};
  lines_since_nudge_ = 0;
  return line_of(Reply::Miss);
}

Outcome Referee::explain_stall(const judge::ExitStatus& status) const {
  if (lines_since_nudge_ == 1 && status.stop == judge::Stop::Stalled) {
    return {Verdict::TLE, Note("bullseye.readsAhead")};
  }
  return *judge::fault_of({judge::Stop::Stalled}, limits_);
}

Referee::Phase Referee::phase() const {
  if (decided_) return Phase::Decided;
  return all_passed() ? Phase::Listening : Phase::Talking;
}

std::string Referee::reply_to_line(std::string_view line) {
  if (all_passed()) {
    decided_ = {Verdict::WA, is_blank(line) ? Note("bullseye.extraLine")
                                            : Note("bullseye.extraOutput").quoting(line)};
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
  if (!decided_)
    decided_ = lines_since_nudge_ ? explain_stall(status) : judge::fault_of(status, limits_);
  if (!decided_ && !lines_.unfinished().empty()) reply_to_line(lines_.unfinished());
  if (!decided_ && !all_passed()) {
    reject(Note("bullseye.endedEarly", {std::ssize(grader_.throws())}));
  }
  coverage_.add({.microseconds = status.usage.microseconds, .peak = status.usage});
  if (!decided_) return {{}, coverage_};

  const int index = static_cast<int>(std::min<Int>(coverage_.cases, std::ssize(cases_) - 1));
  judge::TestResult result{.outcome = *decided_,
                           .coverage = coverage_,
                           .input = print(cases_[index]),

                           .case_number = cases_.size() > 1 ? index + 1 : 0};
  result.note_exit(status);
  result.state =
      judge::replay_code<Puzzle>(cases_[index], moves_of(grader_), result, lines_.unfinished());
  return result;
}

std::string Referee::accepted_round() const {
  return judge::replay_code<Puzzle>(cases_.back(), moves_of(grader_), {});
}

Case Contest::deal(Random& random, judge::CaseIndex which, const Options& /*options*/) {
  const Limits& set = kLevels[which.set - 1];
  if (which.index % 2 == 1) return awkward_case(random, set);
  const Int place = which.index / 2;
  return place < kBoardsAtWalls ? board_at_wall(random, set, place) : random_case(random, set);
}

}  // namespace blindfold::bullseye
