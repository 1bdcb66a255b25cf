#pragma once

#include <memory>
#include <optional>

#include "judge/referee.hpp"
#include "judge/scheduler.hpp"

// The core's scheduler and referees, one test at a time and behind classes that Embind can name.
namespace blindfold::wasm {

class Judging {
 public:
  virtual ~Judging() = default;

  // The rest may be called once this has succeeded. An empty `input` asks for dealt cases.
  virtual Failure open(int cases_per_set, const std::string& input) = 0;
  virtual judge::Limits limits() const = 0;
  virtual int usual_cases() const = 0;
  // Begins the next test, if there is one.
  virtual bool next() = 0;
  virtual void run_out_of_time() = 0;
  virtual judge::Report report() const = 0;
};

// For a puzzle whose solutions use standard input and output.
class StreamJudging : public Judging {
 public:
  virtual judge::Referee& referee() = 0;
  virtual void finish(const judge::ExitStatus& status) = 0;
};

template <judge::Contest C, class Base>
class Tallied : public Base {
 public:
  Failure open(int cases_per_set, const std::string& input) final {
    judge::Request request{.cases = cases_per_set};
    if (!input.empty()) request.input = input;
    Result<judge::Plan<C>> plan = judge::Plan<C>::of(std::move(request));
    if (!plan) return plan.error();
    scheduler_.emplace(std::move(*plan));
    return std::nullopt;
  }
  judge::Limits limits() const final { return C::limits; }
  int usual_cases() const override { return C::layout.cases_per_set; }

  bool next() final {
    auto job = scheduler_->next();
    if (!job) return false;
    job_ = std::move(*job);
    referee_.emplace(job_.test.cases, C::limits);
    return true;
  }
  void run_out_of_time() final { scheduler_->run_out_of_time(); }
  judge::Report report() const final { return scheduler_->report(); }

 protected:
  void record(judge::TestResult result) { scheduler_->record(job_, std::move(result)); }

  std::optional<judge::Scheduler<C>> scheduler_;
  judge::Scheduler<C>::Job job_;
  std::optional<typename C::Referee> referee_;
};

template <judge::Contest C>
class Streams : public Tallied<C, StreamJudging> {
 public:
  judge::Referee& referee() override { return *this->referee_; }
  void finish(const judge::ExitStatus& status) override { this->record(referee().finish(status)); }
};

}  // namespace blindfold::wasm
