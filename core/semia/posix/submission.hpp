#pragma once

#include <array>
#include <atomic>
#include <filesystem>

#include "judge/posix/pool.hpp"
#include "judge/posix/source.hpp"
#include "semia/referee.hpp"

namespace blindfold::semia {

// A contestant's two functions, linked with the harness. Each board takes one process for run 1 and
// another for run 2, which gives every start fresh memory and newly constructed globals.
class Submission {
 public:
  Submission(const judge::Source& source, const std::string& standard,
             const std::filesystem::path& scratch, const judge::Limits& limits);

  // Several threads may call this at once.
  judge::TestResult play(Referee& referee, const judge::Pace& pace);

 private:
  judge::Program program_for(int run) const;
  judge::Usage run_spirit(Referee& referee, const judge::Pace& pace, Int seconds_ahead) const;
  void run_semia(Referee& referee, const judge::Pace& pace, Int seconds_ahead, judge::Usage spirit);

  judge::Program program_;
  judge::Limits limits_;
  std::atomic<Int> seconds_ahead_ = 0;  // How far the next board's `time` is put forward.
  // The numbers that it has been seen to Find. Only the replies for those are prepared.
  std::array<std::atomic<bool>, kMostNumbers + 1> searched_{};
};

}  // namespace blindfold::semia
