// The main program of a Semia submission under the judge. It is compiled on the contestant's
// machine at every judging, so it includes little. Its one argument is the run, 1 or 2.

#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <iostream>

#include "judge/posix/usage.hpp"
#include "semia/kit/semia.h"
#include "semia/kit/spirit.h"
#include "semia/posix/harness/rewind.hpp"
#include "semia/posix/harness/shared.hpp"

namespace blindfold::semia::shared {
namespace {

// Only the one for this run is set.
Spirit* spirit = nullptr;
Semia* semia = nullptr;
int calls = 0;

template <class Shared>
Shared* map() {
  void* memory = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED, kDescriptor, 0);
  if (memory == MAP_FAILED) std::abort();
  return static_cast<Shared*>(memory);
}

// The judge has made any write fatal, so this is where buffered output gives itself away.
void flush_output() {
  std::cout.flush();
  std::fflush(nullptr);
}

bool used_input() { return lseek(STDIN_FILENO, 0, SEEK_CUR) != 0; }

void run_spirit() {
  spirit = map<Spirit>();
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
    map<Spirit>()->result = Spirit::kCalledSemia;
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
  setitimer(which, &timer, nullptr);
}

// Runs `body` in a copy of this process, and gives the copy's status.
template <class Body>
int in_fork(Body body, rusage& used) {
  const pid_t child = fork();
  if (child == 0) {
    body();
    std::_Exit(0);
  }
  int status = 0;
  if (child < 0 || wait4(child, &status, 0, &used) < 0) std::abort();
  return status;
}

// One start in a process of its own, which is the authority on crashes and limits. `setup` is the
// time that the submission's global constructors took. Gives whether the run should go on.
bool play_forked(std::int64_t setup) {
  const std::int64_t time_left = semia->microseconds_left - setup;
  rusage used{};
  int status = in_fork(
      [&] {
        set_timer(ITIMER_VIRTUAL, std::max<std::int64_t>(time_left, 0) + 1);
        play_start();
      },
      used);
  if (semia->unprepared != 0) return false;
  if (used_input()) status = W_EXITCODE(0, SIGXFSZ);
  end_start(status, setup + judge::microseconds_of(used), judge::kilobytes_of(used));
  return status == 0;
}

// As many starts as fit in a moment, in one process that rewinds its memory. The moment is within
// the time limit and the memory cannot grow, so every start that it completes is within both.
void sprint(std::int64_t setup) {
  constexpr std::int64_t kMoment = 100'000;
  rusage used{};
  in_fork(
      [&] {
        const std::int64_t time_left = semia->microseconds_left - setup;
        set_timer(ITIMER_REAL, std::max<std::int64_t>(1, std::min(kMoment, time_left)));
        rewind::repeat(play_start, [] {
          if (used_input()) return false;
          end_start(0, 0, 0);
          return begin_start();
        });
      },
      used);
}

void run_semia() {
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  const std::int64_t setup = judge::microseconds_of(own);
  semia = map<Semia>();
  // A sprint that gets nowhere is tried ever less often.
  for (int forks = 1; true;) {
    for (int left = forks; left > 0; --left) {
      if (!begin_start() || !play_forked(setup) || semia->stop) return;
    }
    if (!begin_start()) return;
    const int length = semia->length;
    sprint(setup);
    if (semia->unprepared != 0) return;
    forks = semia->position.load().length > length ? 1 : 4 * forks;
  }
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

int main(int /*count*/, char** arguments) {
  using namespace blindfold::semia::shared;
  if (arguments[1][0] == '1') {
    run_spirit();
    return 0;
  }
  run_semia();
  std::_Exit(0);
}
