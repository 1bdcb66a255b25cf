// The main program of a Semia submission under the judge. It is compiled on the contestant's
// machine at every judging, so it includes little. $BLINDFOLD_RUN is the run, 1 or 2.
//
// In the contest each run is a new process, whose globals are constructed anew. So in run 2 the
// harness takes over before any constructor, and has them run again for every start.

#include <cstdio>
#include <iostream>
#include <optional>

#include "judge/posix/usage.hpp"
#include "semia/kit/semia.h"
#include "semia/kit/spirit.h"
#include "semia/posix/harness/libc.hpp"
#include "semia/posix/harness/rewind.hpp"
#include "semia/posix/harness/shared.hpp"

#ifdef __GLIBC__
// The linker's list of the functions that construct the program's globals.
extern "C" void (*__init_array_start[])();  // NOLINT(bugprone-reserved-identifier)
extern "C" void (*__init_array_end[])();    // NOLINT(bugprone-reserved-identifier)
#endif

namespace blindfold::semia::shared {
namespace {

// Only the one for this run is set.
Spirit* spirit = nullptr;
Semia* semia = nullptr;
int calls = 0;

template <class Shared>
Shared* map() {
  void* memory =
      libc().mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED, kDescriptor, 0);
  if (memory == MAP_FAILED) std::abort();
  return static_cast<Shared*>(memory);
}

// The judge has made any write fatal, so this is where buffered output gives itself away.
void flush_output() {
  std::cout.flush();
  std::fflush(nullptr);
}

bool used_input() { return libc().lseek(STDIN_FILENO, 0, SEEK_CUR) != 0; }

void run_spirit() {
  std::vector<std::pair<int, int>> friends;
  for (const Pair cell : spirit->friends) friends.emplace_back(cell.first, cell.second);
  const std::vector<std::vector<int>> rows = play_spirit(friends);
  spirit->rows = static_cast<int>(rows.size());
  for (int row = 0; row < spirit->rows && row < kSide; ++row) {
    spirit->lengths[row] = static_cast<int>(rows[row].size());
    for (int column = 0; column < spirit->lengths[row] && column < kSide; ++column) {
      spirit->numbers[row][column] = rows[row][column];
    }
  }
  spirit->result = Spirit::kReturned;
}

void record(std::initializer_list<int> numbers) {
  for (const int number : numbers) semia->events[semia->length++] = number;
}

// Ends a start whose call has no reply. The referee will see why.
[[noreturn]] void leave_start() { std::_Exit(0); }

void record_call(std::initializer_list<int> event) {
  if (semia == nullptr) {
    spirit->result = Spirit::kCalledSemia;
    leave_start();
  }
  record(event);
  if (++calls > kMostCalls) leave_start();
}

void play_start() {
  const std::vector<int> answer = play_semia();
  flush_output();
  const int length = static_cast<int>(answer.size());
  record({kAnswer, length});
  for (int index = 0; index < length && index < kLongestAnswer; ++index) record({answer[index]});
}

// Forgets an unfinished start, and tells whether there is another to play.
bool begin_start() {
  const Position position = semia->position;
  semia->length = static_cast<int>(position.length);
  semia->ties = 1;
  constexpr int kRoom = sizeof semia->events / sizeof(int) - kLongestStart;
  return position.start < semia->starts && semia->length < kRoom;
}

void end_start(int status, std::int64_t microseconds, std::int64_t kilobytes) {
  record({kEnd, status, static_cast<int>(microseconds), static_cast<int>(kilobytes)});
  Position position = semia->position;
  position.length = semia->length;
  if (++position.tie >= semia->ties) {
    position.tie = 0;
    ++position.start;
  }
  semia->position = position;
}

void set_timer(int which, std::int64_t microseconds) {
  itimerval timer{};
  timer.it_value.tv_sec = microseconds / 1'000'000;
  timer.it_value.tv_usec = microseconds % 1'000'000;
  libc().setitimer(which, &timer, nullptr);
}

// Gives the status of a copy of this process, once that has ended. The copy itself gets nothing.
std::optional<int> fork_and_wait(rusage& used) {
  const pid_t child = libc().fork();
  if (child == 0) return std::nullopt;
  int status = 0;
  if (child < 0 || libc().wait4(child, &status, 0, &used) < 0) std::abort();
  return status;
}

[[gnu::constructor(101)]] void before_globals();

void construct_and_play() {
#ifdef __GLIBC__
  auto* constructor = __init_array_start;
  while (*constructor++ != before_globals) {
  }
  for (; constructor < __init_array_end; ++constructor) (*constructor)();
#endif
  play_start();
}

// As many starts as fit in a moment, in one process that rewinds its memory. The moment is within
// the time limit and the memory cannot grow, so every start that it completes is within both.
void sprint(std::int64_t time_left) {
  constexpr std::int64_t kMoment = 100'000;
  rusage used{};
  if (fork_and_wait(used)) return;
  set_timer(ITIMER_REAL, std::min(kMoment, time_left));
  rewind::repeat(construct_and_play, [] {
    if (used_input()) return false;
    end_start(0, 0, 0);
    return begin_start();
  });
}

// Plays the starts. Some get a process of their own, which is the authority on crashes and limits.
// This returns only in such a process, which goes on to its constructors and `main` as any does.
void serve_starts() {
  const std::ios_base::Init streams;  // Once, and not for every start.
  rusage used{};
  libc().getrusage(RUSAGE_SELF, &used);
  const std::int64_t loading = judge::microseconds_of(used);
  const std::int64_t time_left = std::max<std::int64_t>(semia->microseconds_left - loading, 0) + 1;
  // A sprint that gets nowhere is tried ever less often.
  for (int forks = 1, left = 1; begin_start() && semia->unprepared == 0;) {
    if (left-- == 0) {
      const int length = semia->length;
      sprint(time_left);
      left = forks = semia->position.load().length > length ? 1 : 4 * forks;
      continue;
    }
    std::optional<int> status = fork_and_wait(used);
    if (!status) return set_timer(ITIMER_VIRTUAL, time_left);
    if (semia->unprepared != 0) break;
    if (used_input()) status = W_EXITCODE(0, SIGXFSZ);
    end_start(*status, loading + judge::microseconds_of(used), judge::kilobytes_of(used));
    if (status != 0 || semia->stop) break;
  }
  std::_Exit(0);
}

// Where priorities count only within a file, it is still first, because this file is linked first.
[[gnu::constructor(101)]] void before_globals() {
  if (*std::getenv("BLINDFOLD_RUN") == '1') {
    spirit = map<Spirit>();
    return;
  }
  semia = map<Semia>();
  serve_starts();
}

}  // namespace
}  // namespace blindfold::semia::shared

std::pair<int, int> Find(int x) {
  using namespace blindfold::semia::shared;
  record_call({kFind, x});
  if (x < 1 || x > kNumbers) leave_start();
  if (!semia->prepared[x]) {
    semia->unprepared = x;
    leave_start();
  }
  const Position position = semia->position;
  const Semia::Ties ties = semia->nearest[x][position.start];
  if (ties.count == 0) leave_start();
  semia->ties = ties.count;
  const Pair offset = semia->offsets[ties.first + position.tie % ties.count];
  return {offset.first, offset.second};
}

int Get(int x, int y) {
  using namespace blindfold::semia::shared;
  record_call({kGet, x, y});
  if (x < -1 || x > 1 || y < -1 || y > 1) leave_start();
  return semia->windows[semia->position.load().start][x + 1][y + 1];
}

// A contest's runs are seconds apart, so `srand(time(0))` gives each its own numbers. Ours come
// many to the second, so each is told a later time. It is weak, in case a global has that name.
extern "C" [[gnu::weak]] std::time_t time(std::time_t* copy) noexcept(noexcept(std::clock())) {
  using namespace blindfold::semia::shared;
  timespec now{};
  blindfold::semia::libc().clock_gettime(CLOCK_REALTIME, &now);
  if (spirit != nullptr) now.tv_sec += spirit->seconds_ahead;
  if (semia != nullptr) now.tv_sec += semia->seconds_ahead + semia->position.load().start;
  if (copy != nullptr) *copy = now.tv_sec;
  return now.tv_sec;
}

int main() {
  using namespace blindfold::semia::shared;
  if (spirit != nullptr) {
    run_spirit();
  } else {
    play_start();
  }
}
