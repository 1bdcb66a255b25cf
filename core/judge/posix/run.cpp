#include "judge/posix/run.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "judge/posix/supervisor.hpp"
#include "judge/posix/watchdog.hpp"

namespace blindfold::judge {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kTick{50};

struct Pipe {
  Descriptor ours;  // It never blocks.
  Descriptor theirs;
};

enum class Flow { ToChild, FromChild };

Pipe open_pipe(Flow flow) {
  std::array<int, 2> ends{};
#ifdef __APPLE__
  checked(pipe(ends.data()), "pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#else
  checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
#endif
  if (flow == Flow::ToChild) std::swap(ends[0], ends[1]);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// Keeps the start, where a compiler's first error is, and the end, where a crash is explained.
void shorten(std::string& errors) {
  constexpr std::size_t kKept = 4000;
  constexpr std::string_view kGap = "\n…\n";
  if (errors.size() > 2 * kKept + kGap.size())
    errors.replace(kKept, errors.size() - 2 * kKept, kGap);
}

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
  std::string& errors() { return error_text_; }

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
    shorten(error_text_ += bytes);
    return !bytes.empty();
  }

  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Referee* referee_;
  std::string unsent_;
  std::string error_text_;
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
    stop = watchdog.check(stats_of_group(child.group()), kTick,
                          streams.in_phase(Referee::Phase::Talking));
  }

  ExitStatus status = child.reap();
  streams.drain();
  if (stop) status.stop = *stop;
  status.usage.microseconds = std::max(status.usage.microseconds, watchdog.usage().microseconds);
  status.usage.kilobytes = std::max(status.usage.kilobytes, watchdog.usage().kilobytes);
  status.errors = std::move(streams.errors());
  return status;
}

}  // namespace

ExitStatus run(const Program& program, const Limits& limits, Referee& referee, const Tick& tick) {
  Pipe input = open_pipe(Flow::ToChild);
  Pipe output = open_pipe(Flow::FromChild);
  Pipe errors = open_pipe(Flow::FromChild);
  Child child(program, limits,
              {input.theirs.number(), output.theirs.number(), errors.theirs.number()});
  for (Pipe* pipe : {&input, &output, &errors}) pipe->theirs.close();
  Streams streams(std::move(input.ours), std::move(output.ours), std::move(errors.ours), &referee);
  return attend(child, streams, limits, [&] {
    tick();
    return false;
  });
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
