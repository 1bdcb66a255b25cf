#include "judge/posix/run.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "judge/error_log.hpp"
#include "judge/posix/supervisor.hpp"
#include "judge/posix/watchdog.hpp"

namespace blindfold::judge {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kTick{50};

// Our ends of a running program's standard streams. Reading never waits on writing, so a program
// that does not read its input cannot block us.
class Streams {
 public:
  Streams(Descriptor input, Descriptor output, Descriptor errors, Referee* referee)
      : input_(std::move(input)),
        output_(std::move(output)),
        errors_(std::move(errors)),
        referee_(referee),
        unsent_(referee != nullptr ? referee->opening() : "") {}

  // Moves what can be moved, after waiting up to `timeout` for that or for `wake`. Gives whether
  // the program wrote to its standard output.
  bool pump(const Descriptor& wake, std::chrono::milliseconds timeout) {
    send();
    std::array<pollfd, 4> events{{{output_.number(), POLLIN},
                                  {errors_.number(), POLLIN},
                                  {unsent_.empty() ? -1 : input_.number(), POLLOUT},
                                  {wake.number(), POLLIN}}};
    poll(events.data(), events.size(), static_cast<int>(timeout.count()));
    if (events[1].revents != 0) receive_errors();
    return events[0].revents != 0 && receive_output();
  }

  // Takes what a dead program left in its pipes, which hold at most a megabyte each.
  void drain() {
    for (int left = 16; left > 0 && receive_output(); --left) {
    }
    for (int left = 16; left > 0 && receive_errors(); --left) {
    }
  }

  bool in_phase(Referee::Phase phase) const {
    return referee_ != nullptr && referee_->phase() == phase;
  }
  bool hung_up() const { return !errors_; }
  std::string take_errors() { return error_log_.take(); }

  // Whether the referee waits for the program, and the program has taken all that was sent.
  bool awaits_output() const {
    int unread = 0;
    ioctl(input_.number(), FIONREAD, &unread);
    return in_phase(Referee::Phase::Talking) && unread == 0;
  }
  // Gives whether the referee had anything to try.
  bool nudge() {
    const std::string text = referee_->nudge();
    unsent_ += text;
    return !text.empty();
  }

 private:
  void send() {
    if (input_ && !unsent_.empty()) {
      const ssize_t count = write(input_.number(), unsent_.data(), unsent_.size());
      if (count > 0) unsent_.erase(0, count);
      if (count < 0 && errno == EPIPE) input_.close();
    }
    if (unsent_.empty() && !in_phase(Referee::Phase::Talking)) input_.close();
  }

  std::string_view receive(Descriptor& from) {
    const ssize_t count = from ? read(from.number(), buffer_.data(), buffer_.size()) : 0;
    if (count == 0) from.close();
    return {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
  }

  bool receive_output() {
    const std::string_view bytes = receive(output_);
    if (!bytes.empty()) unsent_ += referee_->hear(bytes);
    return !bytes.empty();
  }

  bool receive_errors() {
    const std::string_view bytes = receive(errors_);
    error_log_.add(bytes);
    return !bytes.empty();
  }

  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Referee* referee_;
  std::string unsent_;
  ErrorLog error_log_;
  std::array<char, 1 << 16> buffer_;
};

ExitStatus attend(Child& child, Streams& streams, const Limits& limits, const Heartbeat& beat) {
  using namespace std::chrono_literals;
  Watchdog watchdog(limits);
  std::optional<Stop> stop;
  // A program that has been told it is wrong gets a moment to say why on standard error.
  int ticks_of_grace = 4;
  for (auto last_tick = Clock::now(); !stop && ticks_of_grace > 0;) {
    const bool end_is_near = streams.hung_up() && !child.end_signal();
    if (streams.pump(child.end_signal(), end_is_near ? 1ms : kTick)) watchdog.hear_output();
    if (child.has_ended()) break;
    if (Clock::now() - last_tick < kTick) continue;
    last_tick = Clock::now();
    throw_if_interrupted();
    if (beat()) watchdog.renew();
    if (streams.in_phase(Referee::Phase::Decided)) --ticks_of_grace;
    const auto due = watchdog.check(stats_of_group(child.group()), kTick, streams.awaits_output());
    if (!due) continue;
    if (*due == Stop::Stalled && streams.nudge()) {
      watchdog.renew();
    } else {
      stop = due;
    }
  }

  ExitStatus status = child.reap();
  streams.drain();
  if (stop) status.stop = *stop;
  status.usage.microseconds = std::max(status.usage.microseconds, watchdog.usage().microseconds);
  status.usage.kilobytes = std::max(status.usage.kilobytes, watchdog.usage().kilobytes);
  status.errors = streams.take_errors();
  return status;
}

}  // namespace

ExitStatus run(const Program& program, const Limits& limits, Referee& referee, const Tick& tick) {
  Pipe input = open_pipe(Flow::ToChild);
  Pipe output = open_pipe(Flow::FromChild);
  Pipe errors = open_pipe(Flow::FromChild);
  const Descriptor reopened = nameless_file(0);  // For judge/posix/shims/freopen.cpp.
  Child child(
      program, limits,
      {input.theirs.number(), output.theirs.number(), errors.theirs.number(), reopened.number()});
  for (Pipe* pipe : {&input, &output, &errors}) pipe->theirs.close();
  Streams streams(std::move(input.ours), std::move(output.ours), std::move(errors.ours), &referee);
  ExitStatus status = attend(child, streams, limits, [&] {
    tick();
    return false;
  });
  lseek(reopened.number(), 0, SEEK_SET);
  status.reopened_file = read_some(reopened.number(), "a temporary file");
  return status;
}

ExitStatus run(const Program& program, const Limits& limits, int shared, const Heartbeat& beat) {
  // One byte of bait is both its input and its output: any use of either moves the file's offset.
  const Descriptor bait = nameless_file(1);
  Pipe errors = open_pipe(Flow::FromChild);
  std::vector<int> descriptors{bait.number(), bait.number(), errors.theirs.number()};
  if (shared >= 0) descriptors.push_back(shared);
  Child child(program, limits, descriptors);
  errors.theirs.close();
  Streams streams(Descriptor(), Descriptor(), std::move(errors.ours), nullptr);
  ExitStatus status = attend(child, streams, limits, beat);
  if (program.sealed && lseek(bait.number(), 0, SEEK_CUR) != 0) status.stop = Stop::UsedFiles;
  return status;
}

}  // namespace blindfold::judge
