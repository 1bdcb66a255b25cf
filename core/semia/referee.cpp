#include "semia/referee.hpp"

#include <algorithm>

#include "common/recording_format.hpp"
#include "judge/replay.hpp"

namespace blindfold::semia {
namespace {

// With 0 wherever the spirit wrote nothing, or no number from 1 to 24.
Grid legal_part_of(const std::vector<std::vector<int>>& rows) {
  Layer numbers(kSide * kSide);
  for (int row = 0; row < std::min<Int>(kSide, std::ssize(rows)); ++row) {
    for (int column = 0; column < std::min<Int>(kSide, std::ssize(rows[row])); ++column) {
      const int number = rows[row][column];
      if (number >= 1 && number <= kMostNumbers) numbers[index_of({row, column})] = number;
    }
  }
  return Grid(std::move(numbers));
}

Excerpt excerpt_around(Cell centre, const Grid& grid) {
  constexpr int kReach = 2;
  const auto first = [](int line) { return std::max(0, line - kReach); };
  const auto last = [](int line) { return std::min(kSide - 1, line + kReach); };
  Excerpt excerpt;
  for (int row = first(centre.row); row <= last(centre.row); ++row) {
    for (int column = first(centre.column); column <= last(centre.column); ++column) {
      const Cell cell{row, column};
      if (grid.at(cell) != 0) excerpt.entries.push_back({cell, grid.at(cell)});
    }
  }
  return excerpt;
}

}  // namespace

Referee::Referee(std::vector<Board> boards, const judge::Limits& limits)
    : board_(std::move(boards.front())),
      limits_(limits),
      bearings_(board_.friends),
      starts_(starts_of(board_)) {}

void Referee::take_grid(const std::vector<std::vector<int>>& rows,
                        const judge::ExitStatus& status) {
  spirit_ = status.usage;
  test_result_.coverage.add({.microseconds = spirit_.microseconds, .peak = spirit_});
  if (auto fault = judge::fault_of(status, limits_)) return fail_spirit(*fault, status.errors);
  Result<Grid> grid = Grid::checked(rows);
  if (!grid) {
    grid_ = std::make_unique<Grid>(legal_part_of(rows));
    return fail_spirit({Verdict::WA, grid.error()}, status.errors);
  }
  grid_ = std::make_unique<Grid>(std::move(*grid));
  begin_start();
}

void Referee::reject_spirit_call() { fail_spirit({Verdict::WA, Note("semia.spiritCalls")}, {}); }

// The link holds the board, and of the grid only what lies round a bad cell.
void Referee::fail_spirit(Outcome outcome, std::string errors) {
  Case a_case{.friends = friends(), .start = starts_.front(), .excerpt = Excerpt{}};
  if (const std::optional<Cell> bad = bad_cell(outcome.reason))
    a_case.excerpt = excerpt_around(*bad, *grid_);
  test_result_.outcome = std::move(outcome);
  test_result_.input = print_case(a_case);
  test_result_.errors = std::move(errors);
  test_result_.state = judge::replay_code<Puzzle>(a_case, {}, test_result_);
}

void Referee::begin_start() {
  calls_.clear();
  senses_.reset();
  if (start_number_ == std::ssize(starts_) || (test_result_.failed() && !log_)) return;
  senses_.emplace(*grid_, starts_[start_number_], tie_);
}

std::optional<Offset> Referee::find(Int number) {
  if (senses_->fault()) return std::nullopt;
  calls_.push_back({true, number});
  const Offset found = senses_->find(number);
  return senses_->fault() ? std::nullopt : std::optional(found);
}

std::optional<int> Referee::get(Int down, Int right) {
  if (senses_->fault()) return std::nullopt;
  calls_.push_back({false, down, right});
  const int number = senses_->get(down, right);
  return senses_->fault() ? std::nullopt : std::optional(number);
}

void Referee::end_start(std::span<const Int> answer, judge::ExitStatus status) {
  judge::Coverage& coverage = test_result_.coverage;
  coverage.microseconds += status.usage.microseconds;
  status.usage.microseconds += spirit_.microseconds;
  status.usage.kilobytes += spirit_.kilobytes;
  coverage.add({.peak = status.usage});
  most_gets_ = std::max(most_gets_, senses_->gets());
  ++attempts_;

  const Cell start = starts_[start_number_];
  const int count = static_cast<int>(friends().size());
  Outcome outcome;
  const std::span<const Int>* given = nullptr;
  if (senses_->fault()) {
    outcome = {Verdict::WA, *senses_->fault()};
  } else if (auto fault = judge::fault_of(status, limits_)) {
    outcome = std::move(*fault);
  } else {
    outcome = grade_answer(answer, bearings_.from(start), count);
    given = &answer;
  }

  const bool right = outcome.verdict == Verdict::AC;
  if (log_) log_start(outcome, given, status);
  start_failed_ = start_failed_ || !right;
  if (outcome.verdict == Verdict::TLE) wanted_starts_ = start_number_ + 1;
  if (!right && !test_result_.failed()) {
    judge::TestResult failure = result_of_start(std::move(outcome), moves(given), status);
    failure.coverage = std::move(coverage);
    test_result_ = std::move(failure);
  }
  if (++tie_ >= senses_->ties()) {
    if (log_) log_->end_start(start, !start_failed_);
    start_failed_ = false;
    tie_ = 0;
    ++start_number_;
  }
  begin_start();
}

std::vector<Move> Referee::moves(const std::span<const Int>* answer) const {
  std::vector<Move> moves;
  moves.reserve(calls_.size() + 1);
  for (const auto& [is_find, first, second] : calls_) {
    moves.push_back(is_find ? Move{"find", {first}} : Move{"get", {first, second}});
  }
  if (!answer) return moves;
  const auto kept = answer->first(std::min<std::size_t>(answer->size(), kMostMoveNumbers));
  moves.push_back({"answer", {kept.begin(), kept.end()}});
  return moves;
}

judge::TestResult Referee::result_of_start(Outcome outcome, std::vector<Move> moves,
                                           const judge::ExitStatus& status) const {
  const Case a_case = excerpt_case(friends(), {starts_[start_number_], tie_}, *grid_, moves);
  judge::TestResult result{
      .outcome = std::move(outcome), .input = print_case(a_case), .errors = status.errors};
  result.state = judge::replay_code<Puzzle>(a_case, std::move(moves), result);
  return result;
}

void Referee::log_start(const Outcome& outcome, const std::span<const Int>* answer,
                        const judge::ExitStatus& status) {
  if (start_number_ == 0 && !start_failed_ && (tie_ == 0 || outcome.verdict != Verdict::AC)) {
    first_round_ = result_of_start(outcome, moves(answer), status).state;
  }
  // The moves alone do not tell of a crash or a limit.
  const bool stopped = !answer && !senses_->fault();
  std::vector<Int> key{std::ssize(calls_), stopped ? static_cast<Int>(outcome.verdict) : 0};
  for (const auto& [is_find, first, second] : calls_)
    key.insert(key.end(), {is_find, first, second});
  key.push_back(answer ? 1 : 0);
  if (answer) key.insert(key.end(), answer->begin(), answer->end());
  if (stopped) key.insert(key.end(), outcome.reason.subject.begin(), outcome.reason.subject.end());
  log_->add(key, [&] {
    Run run{.moves = moves(answer)};
    if (stopped)
      run.run_result = judge::run_result_of({.outcome = outcome, .errors = status.errors}, {});
    return run;
  });
}

std::string Referee::recording(std::string_view state) const {
  if (state.empty()) state = first_round_.empty() ? test_result_.state : first_round_;
  const Layer numbers = grid_ ? grid_->numbers() : Layer(kSide * kSide);
  return print_recording<Puzzle>(state, log_->print(friends(), numbers));
}

judge::TestResult Referee::finish() const {
  judge::TestResult test_result = test_result_;
  if (attempts_ == 0) return test_result;
  test_result.coverage.add(
      coverage_of({.new_board = board_.pass != judge::Pass::Rest,
                   .complete = start_number_ == std::ssize(starts_) && !test_result.failed() &&
                               board_.pass != judge::Pass::Preview,
                   .exhaustive = board_.exhaustive,
                   .starts = start_number_,
                   .attempts = attempts_,
                   .largest_number = grid_->largest(),
                   .most_gets = most_gets_}));
  return test_result;
}

judge::Coverage coverage_of(const Tried& tried) {
  using enum judge::Metric::Kind;
  return {.cases = tried.complete ? 1 : 0,
          .metrics = {{"boards", Total, tried.new_board ? 1 : 0},
                      {"exhaustedBoards", Total, tried.complete && tried.exhaustive ? 1 : 0},
                      {"starts", Total, tried.starts},
                      {"attempts", Total, tried.attempts},
                      {"largestNumber", Most, tried.largest_number},
                      {"gets", Most, tried.most_gets}}};
}

std::vector<std::vector<Board>> Contest::read(Reader& reader, const Options& options) {
  return {{whole_board(read_case(reader, options))}};
}

Note Contest::accepted(const judge::Coverage& coverage) {
  return Note("semia.accepted", {coverage["starts"], coverage["boards"], coverage["largestNumber"],
                                 kOurBest, coverage["gets"]});
}

}  // namespace blindfold::semia
