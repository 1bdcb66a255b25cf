#pragma once

#include <map>

#include "common/recording.hpp"
#include "semia/explore.hpp"
#include "semia/puzzle.hpp"

// A program on one board: its whole grid, and its calls and answer from every legal start.
namespace blindfold::semia {

// What a program did from one start, down one tie. Few starts differ, so each run is kept once.
using Run = Saved;

// Collects the runs as a referee sees them, and writes Semia's part of a recording.
class RunLog {
 public:
  // Adds to the start in progress. `key` tells runs apart, and `run` is called for a new one.
  void add(const std::vector<Int>& key, auto run) {
    const auto [entry, is_new] = numbers_.try_emplace(key, static_cast<int>(numbers_.size()) + 1);
    if (is_new) codes_ += encode(Puzzle::name, kWords, run()) + '\n';
    (ties_ += std::to_string(entry->second)) += ' ';
  }
  // Every tie of that start has been added.
  void end_start(Cell start, bool right);

  std::string print(const Friends& friends, const Layer& numbers) const;

 private:
  std::map<std::vector<Int>, int> numbers_;
  std::string codes_;
  std::string ties_;
  std::vector<std::string> starts_ = std::vector<std::string>(kStartSide * kStartSide);
  int wrong_ = 0;
};

class Recording : public blindfold::Recording<Puzzle> {
 public:
  using blindfold::Recording<Puzzle>::Recording;

  // A start is shown down a tie that fails, if it has one.
  std::optional<Round<Puzzle>> round_on(const Case& a_case) const override;
  void complete(Round<Puzzle>& round) const override;
  std::optional<Case> deal(Random& random) const override;
  // Reads what a RunLog wrote, and trusts none of it.
  void read_rest(Reader& reader);

  const StartMap& map() const { return map_; }

 private:
  struct Shown {
    int run = 0;  // From 1, or 0 for a start that was not tried.
    int tie = 0;
  };

  const Friends& friends() const { return round_.the_case().friends; }
  void read_starts(Reader& reader);
  // Whether a link's cells are this grid's.
  bool agrees_with(const Case& a_case) const;

  std::shared_ptr<const Grid> grid_;
  std::vector<Run> runs_;
  std::vector<Shown> shown_ = std::vector<Shown>(kStartSide * kStartSide);
  StartMap map_;
};

}  // namespace blindfold::semia
