#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/posix/run.hpp"
#include "judge/posix/supervisor.hpp"
#include "judge/scheduler.hpp"

namespace blindfold::judge {

// How a judging stands, for someone who is waiting.
struct Standing {
  Int cases = 0;
  Int planned_cases = 0;
  Note activity;    // Of the job that has been out the longest.
  Int seconds = 0;  // For which it has.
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

  Report run(int threads, const std::function<void(const Standing&)>& show) {
    using namespace std::chrono_literals;
    const auto start = Clock::now();
    std::vector<std::future<void>> workers(threads);
    for (auto& worker : workers) worker = std::async(std::launch::async, [this] { work(); });
    for (auto& worker : workers) {
      while (worker.wait_for(100ms) == std::future_status::timeout) {
        const std::scoped_lock lock(mutex_);
        scheduler_.set_elapsed(std::chrono::duration<double>(Clock::now() - start).count());
        out_of_time_ = scheduler_.out_of_time();
        if (!running_.empty()) show(standing());
      }
    }
    for (auto& worker : workers) worker.get();
    throw_if_interrupted();
    return scheduler_.report();
  }

 private:
  using Clock = std::chrono::steady_clock;
  struct NotNeeded {};
  struct Running {
    Note activity;
    Clock::time_point since;
  };

  Standing standing() const {
    const Report report = scheduler_.report();
    const auto& [activity, since] = running_.begin()->second;
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - since);
    return {report.coverage.cases, report.planned_cases, activity, seconds.count()};
  }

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
        running_.erase(job->index);
        scheduler_.record(std::move(*job), std::move(result));
      } catch (const NotNeeded&) {
        const std::scoped_lock lock(mutex_);
        running_.erase(job->index);
      } catch (...) {
        broken_ = true;
        throw;
      }
    }
  }

  auto next() -> std::optional<typename Scheduler<C>::Job> {
    const std::scoped_lock lock(mutex_);
    if (broken_) return std::nullopt;
    auto job = scheduler_.next();
    if (job) running_[job->index] = {job->activity(), Clock::now()};
    return job;
  }

  std::mutex mutex_;
  Scheduler<C> scheduler_;
  Judge judge_;
  std::map<int, Running> running_;  // By the index of the job.
  std::atomic<bool> out_of_time_ = false;
  std::atomic<bool> broken_ = false;
};

}  // namespace blindfold::judge
