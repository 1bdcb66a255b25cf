#include <emscripten/em_macros.h>

#include "bullseye/referee.hpp"
#include "expogo/referee.hpp"
#include "judge/error_log.hpp"
#include "judging_semia.hpp"
#include "tag/referee.hpp"
#include "values.hpp"

using blindfold::Int;
using blindfold::Note;
using blindfold::wasm::Judging;
using blindfold::wasm::Record;
using blindfold::wasm::SemiaJudging;
using blindfold::wasm::StreamJudging;
using emscripten::base;
using emscripten::class_;
namespace judge = blindfold::judge;

namespace {

// A program's output need not be text.
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
EMSCRIPTEN_DECLARE_VAL_TYPE(Inbox);

struct Summary {
  std::string_view verdict;
  Note reason;
  std::vector<Note> remarks;
  std::string input;
  std::string state;
  std::string errors;
  int failing_set = 0;  // Zero unless there are several to tell apart.
  Int cases = 0;
  Int planned_cases = 0;
  Int longest_microseconds = 0;
};

Summary summary_of(const judge::Report& report) {
  return {.verdict = name_of(report.outcome.verdict),
          .reason = report.outcome.reason,
          .remarks = report.remarks,
          .input = report.input,
          .state = report.state,
          .errors = report.errors,
          .failing_set = report.set_count > 1 ? report.failing_set : 0,
          .cases = report.coverage.cases,
          .planned_cases = report.planned_cases,
          .longest_microseconds = report.coverage.peak.microseconds};
}

template <auto member>
void bind_usage(emscripten::value_object<judge::ExitStatus>& status, const char* name) {
  status.field(
      name, +[](const judge::ExitStatus& e) { return static_cast<double>(e.usage.*member); },
      +[](judge::ExitStatus& e, double value) { e.usage.*member = static_cast<Int>(value); });
}

void bind_values() {
  blindfold::wasm::bind_notes();
  blindfold::wasm::register_array<Note>("Note[]");
  emscripten::register_type<Bytes>("Uint8Array");
  emscripten::register_type<Inbox>("Int32Array");
  Record<judge::Limits>("Limits")
      .field<&judge::Limits::milliseconds>("milliseconds")
      .field<&judge::Limits::megabytes>("megabytes");
  Record<Summary>("Report")
      .field<&Summary::verdict>("verdict")
      .field<&Summary::reason>("reason")
      .field<&Summary::remarks>("remarks")
      .field<&Summary::input>("input")
      .field<&Summary::state>("state")
      .field<&Summary::errors>("errors")
      .field<&Summary::failing_set>("failingSet")
      .field<&Summary::cases>("cases")
      .field<&Summary::planned_cases>("plannedCases")
      .field<&Summary::longest_microseconds>("longestMicroseconds");
  emscripten::enum_<judge::Stop>("Stop")
      .value("Exited", judge::Stop::Exited)
      .value("Crashed", judge::Stop::Crashed)
      .value("OutOfTime", judge::Stop::OutOfTime)
      .value("OutOfMemory", judge::Stop::OutOfMemory)
      .value("Stalled", judge::Stop::Stalled)
      .value("UsedFiles", judge::Stop::UsedFiles);
  emscripten::value_object<judge::ExitStatus> status("ExitStatus");
  status.field("stop", &judge::ExitStatus::stop)
      .field("code", &judge::ExitStatus::code)
      .field("cause", &judge::ExitStatus::cause)
      .field("errors", &judge::ExitStatus::errors)
      .field("reopenedFile", &judge::ExitStatus::reopened_file);
  bind_usage<&judge::Usage::microseconds>(status, "microseconds");
  bind_usage<&judge::Usage::kilobytes>(status, "kilobytes");
}

void bind_semia() {
  emscripten::constant("refused", SemiaJudging::kRefused);
  class_<SemiaJudging, base<Judging>>("semia")
      .constructor<>()
      .function(
          "inbox",
          +[](SemiaJudging& j) {
            const std::span<int> inbox = j.inbox();
            return Inbox(
                emscripten::val(emscripten::typed_memory_view(inbox.size(), inbox.data())));
          })
      .function(
          "address", +[](SemiaJudging& j) { return reinterpret_cast<std::uintptr_t>(&j); })
      .function("friends", &SemiaJudging::friends)
      .function("hider", &SemiaJudging::hider)
      .function("addRow", &SemiaJudging::add_row)
      .function("endSpirit", &SemiaJudging::end_spirit)
      .function("rejectSpiritCall", &SemiaJudging::reject_spirit_call)
      .function("wantsStart", &SemiaJudging::wants_start)
      .function("endStart", &SemiaJudging::end_start)
      .function("finish", &SemiaJudging::finish)
      .function("beginRecording", &SemiaJudging::begin_recording)
      .function("recordFailure", &SemiaJudging::record_failure);
}

template <judge::Contest C>
void bind_streams(const char* puzzle) {
  class_<blindfold::wasm::Streams<C>, base<StreamJudging>>(puzzle).template constructor<>();
}

}  // namespace

// The calls of one start are plain exports, because through Embind they take twice as long as all
// the rest of it. `judging` is what `address` gives.
extern "C" {
EMSCRIPTEN_KEEPALIVE int semiaFind(SemiaJudging* judging, int number) {
  return judging->find(number);
}
EMSCRIPTEN_KEEPALIVE int semiaGet(SemiaJudging* judging, int down, int right) {
  return judging->get(down, right);
}
// For a start that returned, and wrote nothing to standard error. Gives whether another is wanted.
EMSCRIPTEN_KEEPALIVE bool semiaEnd(SemiaJudging* judging, int length, int microseconds,
                                   int kilobytes) {
  judging->end_start(length, {.usage = {microseconds, kilobytes}});
  return judging->has_start();
}
}

EMSCRIPTEN_BINDINGS(judge) {
  using Phase = judge::Referee::Phase;
  bind_values();
  class_<judge::ErrorLog>("ErrorLog")
      .constructor<>()
      .function(
          "add",
          +[](judge::ErrorLog& log, const Bytes& bytes) { log.add(bytes.as<std::string>()); })
      .function("take", &judge::ErrorLog::take);
  class_<Judging>("Judging")
      .function("open", &Judging::open)
      .function("limits", &Judging::limits)
      .function("recording", &Judging::recording)
      .function("next", &Judging::next)
      .function("activity", &Judging::activity)
      .function("report", +[](Judging& j) { return summary_of(j.report()); });
  class_<StreamJudging, base<Judging>>("StreamJudging")
      .function(
          "opening", +[](StreamJudging& j) { return j.referee().opening(); })
      .function(
          "hear", +[](StreamJudging& j,
                      const Bytes& output) { return j.referee().hear(output.as<std::string>()); })
      .function(
          "isTalking", +[](StreamJudging& j) { return j.referee().phase() == Phase::Talking; })
      .function(
          "isDecided", +[](StreamJudging& j) { return j.referee().phase() == Phase::Decided; })
      .function(
          "nudge", +[](StreamJudging& j) { return j.referee().nudge(); })
      .function("finish", &StreamJudging::finish);

  // Each puzzle's class has the puzzle's name.
  bind_semia();
  bind_streams<blindfold::expogo::Contest>("expogo");
  bind_streams<blindfold::bullseye::Contest>("bullseye");
  bind_streams<blindfold::tag::Contest>("tag");
}
