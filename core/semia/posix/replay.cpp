#include "semia/posix/replay.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "judge/posix/child.hpp"

namespace blindfold::semia {
namespace {

int within_tape(Int length) {
  return static_cast<int>(std::clamp<Int>(length, 0, sizeof(tape::Semia::events) / sizeof(int)));
}

bool ended_well(const judge::Ending& ending) {
  return ending.stop == judge::Stop::Exited && ending.status == 0;
}

}  // namespace

Replay::Replay(tape::Semia& tape, Referee& referee) : tape_(tape), referee_(referee) {
  tape.position = {static_cast<std::uint16_t>(referee.start_number()),
                   static_cast<std::uint16_t>(referee.tie()), 0};
  tape.length = 0;
  tape.unprepared = 0;
}

int Replay::take(int end) { return next_ < end ? tape_.events[next_++] : 0; }

std::optional<judge::Ending> Replay::play_start(int end) {
  bool answered = false;
  answer_.clear();
  while (next_ < end) {
    const int event = take(end);
    const int first = take(end);
    if (event == tape::kFind) {
      referee_.find(first);
    } else if (event == tape::kGet) {
      referee_.get(first, take(end));
    } else if (event == tape::kAnswer) {
      answered = true;
      answer_.resize(std::clamp(first, 0, 1 << 20));
      for (int index = 0; index < std::min(first, tape::kLongestAnswer); ++index) {
        answer_[index] = take(end);
      }
    } else {
      judge::Ending ending = judge::ending_of(first, {take(end), take(end)});
      if (WIFSIGNALED(first) && WTERMSIG(first) == SIGVTALRM) ending.stop = judge::Stop::OutOfTime;
      if (!answered) mark_unfinished(ending);
      return ending;
    }
  }
  return std::nullopt;
}

bool Replay::catch_up() {
  const int first = next_;
  const int end = within_tape(tape_.position.load().length);
  while (!is_over()) {
    std::optional<judge::Ending> ending = play_start(end);
    if (!ending) break;
    if (ended_well(*ending)) {
      referee_.end_start(answer_, std::move(*ending));
    } else {
      crash_ = std::move(ending);
    }
  }
  return next_ > first;
}

void Replay::finish(const judge::Ending& harness) {
  catch_up();
  if (!referee_.wants_start()) return;
  if (!crash_) {
    if (ended_well(harness) && (next_ > 0 || tape_.unprepared != 0)) return;
    // The harness was stopped in the middle of a start. Its time is that of all the starts.
    play_start(within_tape(tape_.length));
    crash_ = harness;
    crash_->usage.microseconds = 0;
    mark_unfinished(*crash_);
  }
  crash_->errors = harness.errors;
  referee_.end_start({}, std::move(*crash_));
}

void mark_unfinished(judge::Ending& ending) {
  if (!ended_well(ending)) return;
  ending.stop = judge::Stop::Crashed;
  ending.cause = "it called exit instead of returning";
}

}  // namespace blindfold::semia
