#pragma once

#include <map>
#include <optional>
#include <utility>

#include "judge/plan.hpp"

namespace blindfold::judge {

// Hands out a plan's tests and adds up their results:
//
//   while (auto job = scheduler.next()) {
//     C::Referee referee(job->test.cases, limits);
//     scheduler.record(*job, referee.finish(run the program against the referee));
//   }
//   Report report = scheduler.report();
//
// Several jobs may be out at once. Findings count in the plan's order, whichever comes in first, so
// timing has no say in the report. After a failure come jobs that narrow it down to fewer cases.
template <Contest C>
class Scheduler {
 public:
  struct Job {
    int index = 0;
    Test<typename C::Case> test;
  };

  explicit Scheduler(Plan<C> plan) : plan_(std::move(plan)) {
    report_.planned_cases = plan_.cases();
    report_.set_count = C::layout.sets;
  }

  // Nothing if there is no more to do, other than what the jobs that are out may bring.
  std::optional<Job> next() {
    if (report_.failed()) return next_suspect();
    const bool spared = out_of_time_ && handed_out_ >= plan_.first_turn();
    if (spared || handed_out_ == plan_.tests() || handed_out_ > first_failure_) return std::nullopt;
    const int index = handed_out_++;
    return Job{index, plan_.test(index)};
  }

  // A job that an earlier failure has made pointless may be dropped, or recorded with any result.
  bool needs(int index) const { return index <= first_failure_; }

  void record(Job job, TestResult result) {
    if (!needs(job.index)) return;
    if (report_.failed()) return narrow(std::move(job), std::move(result));
    if (result.failed()) first_failure_ = job.index;
    const int index = job.index;
    waiting_.emplace(index, std::pair(std::move(job), std::move(result)));
    while (!report_.failed() && waiting_.contains(counted_)) {
      auto [its_job, its_result] = std::move(waiting_.extract(counted_++).mapped());
      report_.coverage.add(its_result.coverage);
      report_.sets[its_job.test.set].add(its_result.coverage);
      if (its_result.failed()) blame(std::move(its_job), std::move(its_result));
    }
  }

  // The time budget is spent: no more tests are handed out once every test set has had one.
  void run_out_of_time() { out_of_time_ = true; }

  // The report so far, which is final when `next` gives nothing and no job is out.
  Report report() const {
    Report report = report_;
    if (report.failed()) return report;
    report.outcome.reason = C::accepted(report.coverage);
    report.out_of_time = out_of_time_ && report.coverage.cases < report.planned_cases;
    return report;
  }

 private:
  void blame(Job job, TestResult result) {
    result.coverage = std::move(report_.coverage);
    static_cast<TestResult&>(report_) = std::move(result);
    report_.failing_set = job.test.set;
    failing_ = std::move(job);
  }

  std::optional<Job> next_suspect() {
    if (narrowing_ || report_.suspects.empty()) return std::nullopt;
    narrowing_ = true;
    const Part part = report_.suspects.front();
    report_.suspects.erase(report_.suspects.begin());
    const auto first = failing_.test.cases.begin() + part.first;
    return Job{failing_.index, {failing_.test.set, {first, first + part.count}}};
  }

  // A part that passes alone is no use: the fault then needs the cases before it too.
  void narrow(Job job, TestResult result) {
    narrowing_ = false;
    if (result.outcome.verdict != report_.outcome.verdict) return;
    blame(std::move(job), std::move(result));
  }

  Plan<C> plan_;
  Report report_;
  std::map<int, std::pair<Job, TestResult>> waiting_;
  Job failing_;
  int handed_out_ = 0;
  int counted_ = 0;
  int first_failure_ = plan_.tests();
  bool out_of_time_ = false;
  bool narrowing_ = false;
};

}  // namespace blindfold::judge
