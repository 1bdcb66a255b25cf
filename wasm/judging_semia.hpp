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
    grid_accepted_ = referee_->wants_start();
  }
  void reject_spirit_call() {
    referee_->reject_spirit_call();
    grid_accepted_ = false;
  }

  // It looks at the clock, which is slow, so the runner asks it only now and then.
  bool wants_start() {
    const double now = elapsed();
    scheduler_->set_elapsed(now);
    if (map_until_ ? now > *map_until_ : scheduler_->out_of_time()) referee_->run_out_of_time();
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

  // After a failure: asks for every start of the last board again, on the same grid, so that
  // `starts` fills up. False if the spirit left no good grid, or each start might take the time
  // limit.
  bool begin_map() {
    if (!grid_accepted_ || report().outcome.verdict == Verdict::TLE) return false;
    map_until_ = elapsed() + semia::kMapSeconds;
    std::vector<semia::Board> boards = job_.test.cases;
    boards.front().exhaustive = true;
    boards.front().pass = judge::Pass::Whole;
    referee_.emplace(std::move(boards), limits());
    referee_->keep_going();
    referee_->take_grid(grid_rows_, {});
    return true;
  }
  bool has_grid() const { return referee_->has_grid(); }
  semia::Layer numbers() const { return referee_->grid().numbers(); }
  // Empty if none was tried.
  std::vector<std::uint8_t> starts() const {
    std::vector<std::uint8_t> bytes;
    if (!grid_accepted_) return bytes;
    for (const auto result : referee_->results()) bytes.push_back(static_cast<int>(result));
    return bytes;
  }

 private:
  static int packed(semia::Cell cell) { return cell.row << 16 | (cell.column & 0xffff); }

  std::vector<int> inbox_ = std::vector<int>(1 << 16);
  std::vector<Int> answer_;
  std::vector<std::vector<int>> rows_;       // Of the run 1 in progress.
  std::vector<std::vector<int>> grid_rows_;  // Of the last one that ended.
  bool grid_accepted_ = false;
  std::optional<double> map_until_;
};

}  // namespace blindfold::wasm
