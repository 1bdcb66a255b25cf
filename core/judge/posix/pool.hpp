#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/posix/run.hpp"
#include "judge/posix/supervisor.hpp"
#include "judge/scheduler.hpp"

namespace blindfold::judge {

struct Schedule {
  int threads = 1;
  std::optional<std::chrono::duration<double>> budget;
  std::function<void(const Report&)> show_progress = [](const Report&) {};
};

// What a long test asks while it runs.
struct Pace {
  Tick tick;  // Throws once the test is no longer needed.
  const std::atomic<bool>& out_of_time;
};

// Runs a plan's tests on several threads.
template <Contest C>
class Pool {
 public:
  using Judge = std::function<TestResult(const std::vector<typename C::Case>&, const Pace&)>;

  Pool(Plan<C> plan, Judge judge) : scheduler_(std::move(plan)), judge_(std::move(judge)) {}

  Report run(const Schedule& schedule) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    std::vector<std::future<void>> workers(schedule.threads);
    for (auto& worker : workers) worker = std::async(std::launch::async, [this] { work(); });
    for (auto& worker : workers) {
      while (worker.wait_for(100ms) == std::future_status::timeout) {
        const std::scoped_lock lock(mutex_);
        if (schedule.budget && std::chrono::steady_clock::now() - start > *schedule.budget) {
          out_of_time_ = true;
          scheduler_.run_out_of_time();
        }
        schedule.show_progress(scheduler_.report());
      }
    }
    for (auto& worker : workers) worker.get();
    throw_if_interrupted();
    return scheduler_.report();
  }

 private:
  struct NotNeeded {};

  void work() {
    while (auto job = next()) {
      const Tick tick = [&] {
        const std::scoped_lock lock(mutex_);
        if (broken_ || !scheduler_.needs(job->index)) throw NotNeeded{};
      };
      try {
        throw_if_interrupted();
        TestResult result = judge_(job->test.cases, {tick, out_of_time_});
        const std::scoped_lock lock(mutex_);
        scheduler_.record(std::move(*job), std::move(result));
      } catch (const NotNeeded&) {
        continue;
      } catch (...) {
        broken_ = true;
        throw;
      }
    }
  }

  auto next() -> std::optional<typename Scheduler<C>::Job> {
    const std::scoped_lock lock(mutex_);
    if (broken_) return std::nullopt;
    return scheduler_.next();
  }

  std::mutex mutex_;
  Scheduler<C> scheduler_;
  Judge judge_;
  std::atomic<bool> out_of_time_ = false;
  std::atomic<bool> broken_ = false;
};

}  // namespace blindfold::judge
