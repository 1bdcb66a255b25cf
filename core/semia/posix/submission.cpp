#include "semia/posix/submission.hpp"

#include <sys/mman.h>

#include <algorithm>

#include "judge/posix/compiler.hpp"
#include "semia/posix/event_reader.hpp"

namespace blindfold::semia {
namespace {

static_assert(shared::kFriends == kMostFriends && shared::kSide == kSide);
static_assert(shared::kTies == Ties::kMost);
static_assert(shared::kStarts == kStartSide * kStartSide && shared::kNumbers == kMostNumbers);

// A zeroed T in memory that a child can map too.
template <class T>
class Shared {
 public:
  Shared() { judge::checked(memory_ == MAP_FAILED ? -1 : 0, "mmap"); }
  Shared(const Shared&) = delete;
  ~Shared() { munmap(memory_, sizeof(T)); }

  T& operator*() const { return *static_cast<T*>(memory_); }
  T* operator->() const { return &**this; }
  int descriptor() const { return file_.number(); }

 private:
  judge::Descriptor file_ = judge::nameless_file(sizeof(T));
  void* memory_ = mmap(nullptr, sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor(), 0);
};

shared::Pair pair_of(Cell cell) {
  return {static_cast<std::int16_t>(cell.row), static_cast<std::int16_t>(cell.column)};
}

// Sizes beyond what is shared are kept, so that the referee can name them.
std::vector<std::vector<int>> rows_of(const shared::Spirit& spirit) {
  const auto size = [](int claimed) { return std::clamp(claimed, 0, 1 << 16); };
  std::vector<std::vector<int>> rows(size(spirit.rows));
  for (int row = 0; row < std::min<Int>(std::ssize(rows), kSide); ++row) {
    rows[row].assign(spirit.numbers[row], spirit.numbers[row] + kSide);
    rows[row].resize(size(spirit.lengths[row]));
  }
  return rows;
}

void prepare_windows(shared::Semia& memory, const Referee& referee) {
  for (const Cell start : referee.starts()) {
    auto& window = memory.windows[memory.starts++];
    for (const Offset neighbour : kWindow) {
      window[neighbour.row + 1][neighbour.column + 1] = referee.grid().at(start + neighbour);
    }
  }
}

void prepare_find(shared::Semia& memory, const Referee& referee, int number) {
  int next = (number - 1) * shared::kStarts * shared::kTies;
  shared::Semia::Ties* entry = memory.nearest[number];
  for (const Cell start : referee.starts()) {
    const Ties ties = referee.grid().nearest(number, start);
    *entry++ = {next, ties.size()};
    for (int tie = 0; tie < ties.size(); ++tie) memory.offsets[next++] = pair_of(ties[tie] - start);
  }
  memory.prepared[number] = true;
}

}  // namespace

Submission::Submission(const judge::Source& source, const std::string& standard,
                       const std::filesystem::path& scratch, const judge::Limits& limits)
    : program_(judge::compile_cpp(source, scratch,
                                  {standard, "semia/posix/harness/harness.cpp", "semia/kit"})),
      limits_(limits) {
  program_.sealed = true;
  // The kernel would write to a page that rewinding has made read-only.
  program_.environment = {"GLIBC_TUNABLES=glibc.pthread.rseq=0"};
}

judge::Program Submission::program_for(int run) const {
  judge::Program program = program_;
  program.environment.push_back("BLINDFOLD_RUN=" + std::to_string(run));
  // Lazy binding would be done again after every rewind.
  if (run == 2) program.environment.emplace_back("LD_BIND_NOW=1");
  return program;
}

judge::TestResult Submission::play(Referee& referee, const judge::Pace& pace) {
  const Int ahead = seconds_ahead_.fetch_add(std::ssize(referee.starts()));
  const judge::Usage spirit = run_spirit(referee, pace, ahead);
  if (referee.wants_start()) run_semia(referee, pace, ahead, spirit);
  return referee.finish();
}

judge::Usage Submission::run_spirit(Referee& referee, const judge::Pace& pace,
                                    Int seconds_ahead) const {
  const Shared<shared::Spirit> spirit;
  spirit->seconds_ahead = seconds_ahead;
  std::ranges::transform(referee.friends(), spirit->friends, pair_of);
  judge::ExitStatus status = judge::run(program_for(1), limits_, spirit.descriptor(), [&] {
    pace.tick();
    return false;
  });
  if (spirit->result == shared::Spirit::kCalledSemia) {
    referee.reject_spirit_call();
  } else {
    if (spirit->result != shared::Spirit::kReturned) mark_unfinished(status);
    referee.take_grid(rows_of(*spirit), status);
  }
  return status.usage;
}

void Submission::run_semia(Referee& referee, const judge::Pace& pace, Int seconds_ahead,
                           judge::Usage spirit) {
  const Shared<shared::Semia> memory;
  memory->seconds_ahead = seconds_ahead;
  memory->microseconds_left = limits_.milliseconds * 1000 - spirit.microseconds;
  prepare_windows(*memory, referee);
  // The harness ends when it needs another number prepared or room for events, and is restarted.
  while (referee.wants_start()) {
    for (int number = 1; number <= kMostNumbers; ++number) {
      if (searched_[number] && !memory->prepared[number]) prepare_find(*memory, referee, number);
    }
    EventReader events(*memory, referee);
    // The harness stops a start that computes too long. This is for one that sleeps, or is in the
    // kernel.
    const judge::Limits backstop{2 * limits_.milliseconds, limits_.megabytes};
    events.finish(judge::run(program_for(2), backstop, memory.descriptor(), [&] {
      pace.tick();
      const bool progressed = events.catch_up();
      if (pace.out_of_time && !events.is_over()) referee.run_out_of_time();
      memory->stop = events.is_over();
      return progressed;
    }));
    if (pace.out_of_time) referee.run_out_of_time();
    searched_[std::clamp(memory->unprepared, 0, kMostNumbers)] = true;
  }
}

}  // namespace blindfold::semia
