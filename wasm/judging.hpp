#pragma once

#include <emscripten/emscripten.h>

#include <memory>
#include <optional>

#include "judge/record.hpp"
#include "judge/scheduler.hpp"

// The core's scheduler and referees, one test at a time and behind classes that Embind can name.
namespace blindfold::wasm {

class Judging {
 public:
  virtual ~Judging() = default;

  // The rest may be called once this has succeeded. It tries `scale` times the usual number of
  // cases, or else the `input`. A time limit of 0 is the contest's.
  virtual Failure open(int scale, const std::string& input, int milliseconds) = 0;
  virtual judge::Limits limits() const = 0;
  // Begins the next test, if there is one. The time budget runs from the first call.
  virtual bool next() = 0;
  virtual Note activity() const = 0;
  virtual judge::Report report() const = 0;
  // Of the latest test, which must be of one case. Empty if there is nothing to show.
  virtual std::string recording() const = 0;
};

// For a puzzle whose solutions use standard input and output.
class StreamJudging : public Judging {
 public:
  virtual judge::Referee& referee() = 0;
  virtual void finish(const judge::ExitStatus& status) = 0;
};

template <judge::Contest C, class Base, int usual_cases = C::layout.cases_per_set>
class Scheduled : public Base {
 public:
  Failure open(int scale, const std::string& input, int milliseconds) final {
    judge::Request request{.cases = Int{usual_cases} * scale};
    request.budget_seconds = judge::kBudgetSeconds * scale;
    if (!input.empty()) request.input = input;
    if (milliseconds > 0) limits_.milliseconds = milliseconds;
    Result<judge::Plan<C>> plan = judge::Plan<C>::of(std::move(request));
    if (!plan) return plan.error();
    scheduler_.emplace(std::move(*plan));
    return std::nullopt;
  }
  judge::Limits limits() const final { return limits_; }

  bool next() final {
    scheduler_->set_elapsed(elapsed());
    auto job = scheduler_->next();
    if (!job) return false;
    job_ = std::move(*job);
    referee_.emplace(job_.test.cases, limits_);
    return true;
  }
  Note activity() const final { return job_.activity(); }
  judge::Report report() const final { return scheduler_->report(); }

 protected:
  // In seconds, since the first call.
  double elapsed() {
    const double now = emscripten_get_now() / 1000;
    if (!began_) began_ = now;
    return now - *began_;
  }
  void record(judge::TestResult result) { scheduler_->record(job_, std::move(result)); }

  judge::Limits limits_ = C::limits;
  std::optional<judge::Scheduler<C>> scheduler_;
  judge::Scheduler<C>::Job job_;
  std::optional<typename C::Referee> referee_;

 private:
  std::optional<double> began_;
};

template <judge::Contest C>
class Streams : public Scheduled<C, StreamJudging> {
 public:
  judge::Referee& referee() override { return *this->referee_; }
  void finish(const judge::ExitStatus& status) override {
    latest_ = referee().finish(status);
    this->record(latest_);
  }
  std::string recording() const override {
    return judge::recording_of<typename C::Puzzle>(*this->referee_, latest_);
  }

 private:
  judge::TestResult latest_;
};

}  // namespace blindfold::wasm
