#include "semia/posix/event_reader.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "judge/posix/child.hpp"

namespace blindfold::semia {
namespace {

int within_events(Int length) {
  return static_cast<int>(std::clamp<Int>(length, 0, sizeof(shared::Semia::events) / sizeof(int)));
}

bool ended_well(const judge::ExitStatus& status) {
  return status.stop == judge::Stop::Exited && status.code == 0;
}

}  // namespace

EventReader::EventReader(shared::Semia& memory, Referee& referee)
    : memory_(memory), referee_(referee) {
  memory.position = {static_cast<std::uint16_t>(referee.start_number()),
                     static_cast<std::uint16_t>(referee.tie()), 0};
  memory.length = 0;
  memory.unprepared = 0;
}

int EventReader::take(int end) { return next_ < end ? memory_.events[next_++] : 0; }

std::optional<judge::ExitStatus> EventReader::play_start(int end) {
  bool answered = false;
  answer_.clear();
  while (next_ < end) {
    const int event = take(end);
    const int first = take(end);
    if (event == shared::kFind) {
      referee_.find(first);
    } else if (event == shared::kGet) {
      referee_.get(first, take(end));
    } else if (event == shared::kAnswer) {
      answered = true;
      answer_.resize(std::clamp(first, 0, 1 << 20));
      for (int index = 0; index < std::min(first, shared::kLongestAnswer); ++index) {
        answer_[index] = take(end);
      }
    } else {
      judge::ExitStatus status = judge::exit_status_of(first, {take(end), take(end)});
      if (WIFSIGNALED(first) && WTERMSIG(first) == SIGVTALRM) status.stop = judge::Stop::OutOfTime;
      if (!answered) mark_unfinished(status);
      return status;
    }
  }
  return std::nullopt;
}

bool EventReader::catch_up() {
  const int first = next_;
  const int end = within_events(memory_.position.load().length);
  while (!is_over()) {
    std::optional<judge::ExitStatus> status = play_start(end);
    if (!status) break;
    if (ended_well(*status)) {
      referee_.end_start(answer_, std::move(*status));
    } else {
      crash_ = std::move(status);
    }
  }
  return next_ > first;
}

void EventReader::finish(const judge::ExitStatus& harness) {
  catch_up();
  if (!referee_.wants_start()) return;
  if (!crash_) {
    if (ended_well(harness) && (next_ > 0 || memory_.unprepared != 0)) return;
    // The harness was stopped in the middle of a start. Its time is that of all the starts.
    play_start(within_events(memory_.length));
    crash_ = harness;
    crash_->usage.microseconds = 0;
    mark_unfinished(*crash_);
  }
  crash_->errors = harness.errors;
  referee_.end_start({}, std::move(*crash_));
}

void mark_unfinished(judge::ExitStatus& status) {
  if (!ended_well(status)) return;
  status.stop = judge::Stop::Crashed;
  status.cause = "crash.exit";
}

}  // namespace blindfold::semia
