#pragma once

#include <chrono>
#include <optional>

#include "judge/posix/processes.hpp"

namespace blindfold::judge {

// Decides, from its statistics every so often, when a running program must be stopped. Time counts
// only while the program computes or sleeps, never while it waits for a processor, so that a busy
// machine gives the same verdict as an idle one.
class Watchdog {
 public:
  explicit Watchdog(const Limits& limits) : limits_(limits) {}

  // `awaited` is whether the referee waits for its output before it says more.
  std::optional<Stop> check(const GroupStats& stats, std::chrono::milliseconds since_last,
                            bool awaited);
  void hear_output() { silence_ = {}; }
  // The time limit starts again.
  void renew();
  const Usage& usage() const { return usage_; }

 private:
  Limits limits_;
  Usage usage_;
  Usage grown_;         // When its memory last grew much.
  Int renewed_at_ = 0;  // Microseconds of processor time.
  std::chrono::milliseconds asleep_{};
  std::chrono::milliseconds silence_{};  // Asleep, since it last computed or wrote.
};

}  // namespace blindfold::judge
