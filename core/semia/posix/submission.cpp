#include "semia/posix/submission.hpp"

#include <sys/mman.h>

#include <algorithm>

#include "judge/posix/compiler.hpp"
#include "semia/posix/replay.hpp"

namespace blindfold::semia {
namespace {

static_assert(tape::kFriends == kMostFriends && tape::kSide == kSide);
static_assert(tape::kTies == Ties::kMost);
static_assert(tape::kStarts == kStartSide * kStartSide && tape::kNumbers == kMostNumbers);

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

tape::Pair pair_of(Cell cell) {
  return {static_cast<std::int16_t>(cell.row), static_cast<std::int16_t>(cell.column)};
}

// Sizes beyond the tape's are kept, so that the referee can name them.
std::vector<std::vector<int>> rows_of(const tape::Spirit& spirit) {
  const auto size = [](int claimed) { return std::clamp(claimed, 0, 1 << 16); };
  std::vector<std::vector<int>> rows(size(spirit.rows));
  for (int row = 0; row < std::min<Int>(std::ssize(rows), kSide); ++row) {
    rows[row].assign(spirit.numbers[row], spirit.numbers[row] + kSide);
    rows[row].resize(size(spirit.lengths[row]));
  }
  return rows;
}

void prepare_windows(tape::Semia& tape, const Referee& referee) {
  for (const Cell start : referee.starts()) {
    auto& window = tape.windows[tape.starts++];
    for (const Offset neighbour : kWindow) {
      window[neighbour.row + 1][neighbour.column + 1] = referee.grid().at(start + neighbour);
    }
  }
}

void prepare_find(tape::Semia& tape, const Referee& referee, int number) {
  int next = (number - 1) * tape::kStarts * tape::kTies;
  tape::Semia::Ties* entry = tape.nearest[number];
  for (const Cell start : referee.starts()) {
    const Ties ties = referee.grid().nearest(number, start);
    *entry++ = {next, ties.size()};
    for (int tie = 0; tie < ties.size(); ++tie) tape.offsets[next++] = pair_of(ties[tie] - start);
  }
  tape.prepared[number] = true;
}

}  // namespace

Submission::Submission(const std::filesystem::path& source, const std::filesystem::path& scratch,
                       const judge::Limits& limits)
    : program_(judge::compile({source, scratch / "semia/posix/harness/harness.cpp"}, scratch,
                              scratch / "semia/kit")),
      limits_(limits) {
  program_.sealed = true;
  // The kernel would write to a page that rewinding has made read-only.
  program_.environment = {"GLIBC_TUNABLES=glibc.pthread.rseq=0"};
}

judge::Program Submission::program_for(const char* run) const {
  judge::Program program = program_;
  program.command.emplace_back(run);
  return program;
}

judge::Finding Submission::judge_board(const Board& board, const judge::Pace& pace) {
  Referee referee({board}, limits_);
  const judge::Usage spirit = run_spirit(referee, pace);
  if (referee.wants_start()) run_semia(referee, pace, spirit);
  return referee.finish();
}

judge::Usage Submission::run_spirit(Referee& referee, const judge::Pace& pace) const {
  const Shared<tape::Spirit> spirit;
  std::ranges::transform(referee.friends(), spirit->friends, pair_of);
  judge::Ending ending = judge::run(program_for("1"), limits_, spirit.descriptor(), [&] {
    pace.tick();
    return false;
  });
  if (spirit->result == tape::Spirit::kCalledSemia) {
    referee.reject_spirit_call();
  } else {
    if (spirit->result != tape::Spirit::kReturned) mark_unfinished(ending);
    referee.take_grid(rows_of(*spirit), ending);
  }
  return ending.usage;
}

void Submission::run_semia(Referee& referee, const judge::Pace& pace, judge::Usage spirit) {
  const Shared<tape::Semia> tape;
  tape->microseconds_left = limits_.milliseconds * 1000 - spirit.microseconds;
  prepare_windows(*tape, referee);
  // The harness ends when it needs another number prepared or an empty tape, and is started again.
  while (referee.wants_start() && (!pace.out_of_time || referee.start_number() == 0)) {
    for (int number = 1; number <= kMostNumbers; ++number) {
      if (searched_[number] && !tape->prepared[number]) prepare_find(*tape, referee, number);
    }
    Replay replay(*tape, referee);
    // The harness stops a start that computes too long. This is for one that sleeps, or is in the
    // kernel.
    const judge::Limits backstop{2 * limits_.milliseconds, limits_.megabytes};
    replay.finish(judge::run(program_for("2"), backstop, tape.descriptor(), [&] {
      pace.tick();
      const bool progressed = replay.catch_up();
      tape->stop = pace.out_of_time || replay.is_over();
      return progressed;
    }));
    searched_[std::clamp(tape->unprepared, 0, kMostNumbers)] = true;
  }
}

}  // namespace blindfold::semia
