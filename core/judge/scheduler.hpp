#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>

#include "judge/plan.hpp"

namespace blindfold::judge {

// After this long spent on narrowing down a failure, no smaller input is tried.
inline constexpr int kNarrowingSeconds = 20;

// Hands out a plan's tests and adds up their results:
//
//   while (auto job = scheduler.next()) {
//     C::Referee referee(job->test.cases, limits);
//     scheduler.record(*job, referee.finish(run the program against the referee));
//     scheduler.set_elapsed(seconds since the first job);
//   }
//   Report report = scheduler.report();
//
// Several jobs may be out at once. Results count in the plan's order, whichever comes in first, so
// timing has no say in the report. After a failure come jobs that narrow it down.
template <Contest C>
class Scheduler {
 public:
  struct Job {
    int index = 0;
    Test<typename C::Case> test;
    std::optional<Part> part;  // Of the plan's test, if this narrows down its failure.

    // What to tell someone who is waiting for it.
    Note activity() const {
      if (part) return Note("judge.narrowing");
      if (test.set == 0 || C::layout.sets == 1) return Note("judge.test", {test.number});
      return Note("judge.testOfSet", {test.set, test.number});
    }
  };

  explicit Scheduler(Plan<C> plan) : plan_(std::move(plan)) {
    report_.planned_cases = plan_.cases();
    report_.set_count = C::layout.sets;
  }

  // Nothing if there is no more to do, other than what the jobs that are out may bring.
  std::optional<Job> next() {
    if (report_.failed()) return next_suspect();
    const bool spared = out_of_time() && handed_out_ >= plan_.least_tests();
    if (spared || handed_out_ == plan_.tests() || handed_out_ > first_failure_) return std::nullopt;
    const int index = handed_out_++;
    return Job{index, plan_.test(index)};
  }

  // A job that an earlier failure has made pointless may be dropped, or recorded with any result.
  bool needs(int index) const { return index <= first_failure_; }

  void record(Job job, TestResult result) {
    if (!needs(job.index)) return;
    if (job.part) return narrow(std::move(job), std::move(result));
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

  void set_elapsed(double seconds) {
    elapsed_ = seconds;
    if (!failed_at_ && report_.failed()) failed_at_ = seconds;
  }
  // The time budget is spent. A test that can be cut short should now be.
  bool out_of_time() const { return plan_.budget() && elapsed_ > *plan_.budget(); }

  // The report so far, which is final when `next` gives nothing and no job is out.
  Report report() const {
    Report report = report_;
    if (report.failed()) {
      explain_input(report);
      return report;
    }
    report.outcome.reason = C::accepted(report.coverage);
    report.out_of_time = out_of_time() && report.coverage.cases < report.planned_cases;
    if (report.out_of_time) {
      report.remarks.push_back(
          Note("judge.outOfTime", {report.coverage.cases, report.planned_cases}));
    }
    return report;
  }

 private:
  void blame(Job job, TestResult result) {
    suspects_.assign(result.suspects.rbegin(), result.suspects.rend());
    // They are counted from the start of the part that has just failed.
    for (Part& suspect : suspects_) suspect.first += job.part.value_or(Part{}).first;
    std::erase_if(suspects_, [&](Part suspect) { return cleared_.contains(suspect); });
    could_be_smaller_ = !std::exchange(result.suspects, {}).empty();
    result.coverage = std::move(report_.coverage);
    static_cast<TestResult&>(report_) = std::move(result);
    report_.failing_set = job.test.set;
    if (!job.part) failing_ = std::move(job);
  }

  std::optional<Job> next_suspect() {
    const bool late = failed_at_ && elapsed_ > *failed_at_ + kNarrowingSeconds;
    if (narrowing_ || late || suspects_.empty()) return std::nullopt;
    narrowing_ = true;
    const auto& [set, number, cases] = failing_.test;
    const Part part = suspects_.back();
    return Job{failing_.index, {set, number, part_of<C>(cases, part)}, part};
  }

  // A part that passes alone is no use: the fault then needs the cases before it too.
  void narrow(Job job, TestResult result) {
    narrowing_ = false;
    if (result.outcome.verdict == report_.outcome.verdict) {
      return blame(std::move(job), std::move(result));
    }
    cleared_.insert(*job.part);
    std::erase(suspects_, *job.part);
  }

  // Says why the failing input is no shorter.
  void explain_input(Report& report) const {
    if (!suspects_.empty()) {
      report.remarks.emplace_back("judge.notNarrowed");
      if (!report.presumed) return;
      report.state.clear();
      report.case_number = 0;
    } else if (could_be_smaller_ && report.case_number > 1) {
      report.remarks.push_back(Note("judge.needsEarlierCases", {report.case_number}));
    }
  }

  Plan<C> plan_;
  Report report_;
  std::map<int, std::pair<Job, TestResult>> waiting_;
  int handed_out_ = 0;
  int counted_ = 0;
  int first_failure_ = plan_.tests();
  double elapsed_ = 0;

  Job failing_;
  std::optional<double> failed_at_;
  std::vector<Part> suspects_;  // Of the failing test, with the next to try at the back.
  std::set<Part> cleared_;
  bool could_be_smaller_ = false;
  bool narrowing_ = false;
};

}  // namespace blindfold::judge
