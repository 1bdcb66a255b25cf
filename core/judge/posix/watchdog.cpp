#include "judge/posix/watchdog.hpp"

#include <algorithm>

namespace blindfold::judge {

std::optional<Stop> Watchdog::check(const GroupStats& stats, std::chrono::milliseconds since_last,
                                    bool awaited) {
  using namespace std::chrono_literals;
  constexpr auto kLongestSilence = 1500ms;
  constexpr auto kSpareSleep = 2s;
  // The housekeeping threads of a waiting Java or Node program take this much now and then.
  constexpr Int kIdleMicroseconds = 10'000;
  constexpr Int kGrowthKilobytes = 16 << 10;
  constexpr Int kGrowthMicroseconds = 200'000;

  const Int computed = stats.usage.microseconds - usage_.microseconds;
  usage_.microseconds = std::max(usage_.microseconds, stats.usage.microseconds);
  if (stats.usage.kilobytes > grown_.kilobytes + kGrowthKilobytes) {
    grown_ = {usage_.microseconds, stats.usage.kilobytes};
  }
  usage_.kilobytes = std::max(usage_.kilobytes, stats.usage.kilobytes);
  if (stats.running || computed > kIdleMicroseconds) {
    silence_ = {};
  } else {
    asleep_ += since_last;
    silence_ = stats.napping || !awaited ? 0ms : silence_ + since_last;
  }

  const std::chrono::milliseconds limit(limits_.milliseconds);
  if (usage_.kilobytes > limits_.megabytes * 1024) return Stop::OutOfMemory;
  // Fresh memory is slow to come by in a virtual machine. A program that is still taking it runs on
  // a while, so that one which is bound for the memory limit gets that verdict everywhere.
  const bool growing =
      grown_.kilobytes > 0 && usage_.microseconds - grown_.microseconds < kGrowthMicroseconds;
  const Int allowed = limits_.milliseconds * 1000 * (growing ? 4 : 1);
  if (usage_.microseconds - renewed_at_ > allowed) return Stop::OutOfTime;
  // Without statistics, a program that thinks cannot be told from one that waits.
  if (stats.processes > 0 && silence_ > kLongestSilence) return Stop::Stalled;
  if (asleep_ > limit + kSpareSleep) return Stop::OutOfTime;
  return std::nullopt;
}

void Watchdog::renew() {
  renewed_at_ = usage_.microseconds;
  asleep_ = silence_ = {};
}

}  // namespace blindfold::judge
