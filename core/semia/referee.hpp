#pragma once

#include "judge/contest.hpp"
#include "semia/boards.hpp"
#include "semia/recording.hpp"

namespace blindfold::semia {

// After a failure, the recording of its board is given this long to fill.
inline constexpr int kMapSeconds = 3;

// The judge's side of one board. Whoever runs the submission does this:
//
//   take_grid(what play_spirit(friends()) returned, how run 1 ended);
//   while (wants_start()) {
//     call play_semia as a new process would, with Find and Get answered by `find` and `get`;
//     end_start(what it returned, how run 2 ended);
//   }
//   finish();
class Referee {
 public:
  // A test is one board.
  Referee(std::vector<Board> boards, const judge::Limits& limits);

  // Logs every start for `recording`, and goes on past one that fails, unless it is too slow.
  void record() { log_.emplace(); }

  const Friends& friends() const { return board_.friends; }
  void take_grid(const std::vector<std::vector<int>>& rows, const judge::ExitStatus& status);
  // In place of `take_grid`, for a submission that called Find or Get in run 1.
  void reject_spirit_call();

  // Between two starts. From now on it wants none, except those that a preview would have.
  void run_out_of_time() { wanted_starts_ = board_.pass == judge::Pass::Rest ? 0 : kPreviewStarts; }
  bool wants_start() const { return senses_ && start_number_ < wanted_starts_; }
  // Nothing if the call breaks a rule. The start should then be ended, with any answer.
  std::optional<Offset> find(Int number);
  std::optional<int> get(Int down, Int right);
  // The limits apply to this run and run 1 together.
  void end_start(std::span<const Int> answer, judge::ExitStatus status);

  judge::TestResult finish() const;

  // Of the starts so far, of which there must be one unless the spirit failed. It opens on the
  // round that `state` is the code of, or else on the first start.
  std::string recording(std::string_view state = {}) const;

  // Only once the spirit has returned.
  const Grid& grid() const { return *grid_; }
  const std::vector<Cell>& starts() const { return starts_; }
  // Which of the starts is being tried, and which of its equally near cells Find will give.
  int start_number() const { return start_number_; }
  int tie() const { return tie_; }

 private:
  struct Call {
    bool is_find = false;
    Int first = 0;
    Int second = 0;
  };

  void fail_spirit(Outcome outcome, std::string errors);
  // `answer` is null if the start ended without one.
  std::vector<Move> moves(const std::span<const Int>* answer) const;
  judge::TestResult result_of_start(Outcome outcome, std::vector<Move> moves,
                                    const judge::ExitStatus& status) const;
  void log_start(const Outcome& outcome, const std::span<const Int>* answer,
                 const judge::ExitStatus& status);
  void begin_start();

  Board board_;
  judge::Limits limits_;
  Bearings bearings_;
  std::vector<Cell> starts_;
  std::unique_ptr<const Grid> grid_;  // On the heap, so that `senses_` survives a move.
  judge::Usage spirit_;

  int wanted_starts_ = kStartSide * kStartSide;
  int start_number_ = 0;
  int tie_ = 0;
  std::optional<Senses> senses_;
  std::vector<Call> calls_;

  bool start_failed_ = false;  // Down one of its ties so far.

  std::optional<RunLog> log_;
  std::string first_round_;
  Int attempts_ = 0;
  int most_gets_ = 0;
  judge::TestResult test_result_;
};

// What was tried on one board. A board counts as a case once all its starts are.
struct Tried {
  bool new_board = true;
  bool complete = false;
  bool exhaustive = false;
  Int starts = 0;
  Int attempts = 0;  // A start counts once for each of its ties.
  int largest_number = 0;
  int most_gets = 0;
};
judge::Coverage coverage_of(const Tried& tried);

struct Contest {
  using Puzzle = semia::Puzzle;
  using Case = Board;
  using Referee = semia::Referee;

  static constexpr judge::Layout layout{.cases_per_set = 500, .least_tests = 26, .previews = 52};
  static constexpr judge::Limits limits{.milliseconds = 1000, .megabytes = 1024};

  static Board deal(Random& random, judge::CaseIndex which, const Options& options) {
    Board board = board_number(which.index, random, *friend_count(options));
    board.pass = which.pass;
    return board;
  }
  static std::vector<std::vector<Board>> read(Reader& reader, const Options& options);
  static Note accepted(const judge::Coverage& coverage);
};

static_assert(judge::Contest<Contest>);

}  // namespace blindfold::semia
