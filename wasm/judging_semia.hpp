#pragma once

#include <algorithm>
#include <span>

#include "judging.hpp"
#include "semia/referee.hpp"

namespace blindfold::wasm {

// Semia's referee. A start takes about a microsecond, so all that crosses for one is plain numbers.
// It usually tries only the quick boards, since the page should answer in a moment.
class SemiaJudging : public Scheduled<semia::Contest, Judging, semia::kQuickBoards> {
 public:
  // What `find` and `get` give for a call that breaks a rule. No cell packs to it.
  static constexpr int kRefused = 1 << 30;

  // Where JavaScript puts a row or an answer before it tells the length.
  std::span<int> inbox() { return inbox_; }

  int friends() const { return static_cast<int>(referee_->friends().size()); }
  int hider(int index) const { return packed(referee_->friends()[index]); }
  void add_row(int length) { rows_.emplace_back(inbox_.begin(), inbox_.begin() + length); }
  void end_spirit(const judge::ExitStatus& status) {
    grid_rows_ = std::exchange(rows_, {});
    referee_->take_grid(grid_rows_, status);
    grid_returned_ = !judge::fault_of(status, limits());
  }
  void reject_spirit_call() {
    referee_->reject_spirit_call();
    grid_returned_ = false;
  }

  // It looks at the clock, which is slow, so the runner asks it only now and then.
  bool wants_start() {
    const double now = elapsed();
    scheduler_->set_elapsed(now);
    if (map_until_) return now < *map_until_ && has_start();
    if (scheduler_->out_of_time()) referee_->run_out_of_time();
    return has_start();
  }
  bool has_start() const { return referee_->wants_start(); }
  int find(int number) {
    const std::optional<semia::Offset> found = referee_->find(number);
    return found ? packed(*found) : kRefused;
  }
  int get(int down, int right) { return referee_->get(down, right).value_or(kRefused); }
  void end_start(int length, judge::ExitStatus status) {
    answer_.assign(inbox_.begin(), inbox_.begin() + length);
    referee_->end_start(answer_, std::move(status));
  }
  void finish() { record(referee_->finish()); }

  // Before run 1 of a test that is to be recorded.
  void begin_recording() { referee_->record(); }

  // After a failure: begins a recording of the last board, on the same grid, which opens on that
  // failure. False if the spirit returned none.
  bool record_failure() {
    if (!grid_returned_) return false;
    opening_ = report().state;
    // Each start might take the time limit.
    map_until_ = report().outcome.verdict == Verdict::TLE ? 0 : elapsed() + semia::kMapSeconds;
    std::vector<semia::Board> boards = job_.test.cases;
    boards.front().exhaustive = true;
    boards.front().pass = judge::Pass::Whole;
    referee_.emplace(std::move(boards), limits());
    referee_->record();
    referee_->take_grid(grid_rows_, {});
    return true;
  }
  std::string recording() const override { return referee_->recording(opening_); }

 private:
  static int packed(semia::Cell cell) { return cell.row << 16 | (cell.column & 0xffff); }

  std::vector<int> inbox_ = std::vector<int>(1 << 16);
  std::vector<Int> answer_;
  std::vector<std::vector<int>> rows_;       // Of the run 1 in progress.
  std::vector<std::vector<int>> grid_rows_;  // Of the last one that ended.
  bool grid_returned_ = false;
  std::string opening_;
  std::optional<double> map_until_;
};

}  // namespace blindfold::wasm
