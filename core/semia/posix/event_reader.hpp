#pragma once

#include "semia/posix/harness/shared.hpp"
#include "semia/referee.hpp"

namespace blindfold::semia {

// Plays to the referee what one process of the harness records. A submission's stray pointer can
// write anything in the shared memory, so nothing there is trusted to be in range.
class EventReader {
 public:
  // Sets the harness to go on where the referee stands. Both must outlive the reader.
  EventReader(shared::Semia& memory, Referee& referee);

  // While the harness runs. Gives whether any start was played.
  bool catch_up();
  // Whether nothing more that the harness records would be played.
  bool is_over() const { return crash_ || !referee_.wants_start(); }
  // Once it has ended.
  void finish(const judge::ExitStatus& harness);

 private:
  // Gives how the start ended, or nothing if no more than its calls are recorded.
  std::optional<judge::ExitStatus> play_start(int end);
  int take(int end);

  const shared::Semia& memory_;
  Referee& referee_;
  int next_ = 0;
  std::vector<Int> answer_;
  // A crash waits here for the harness to end, since its verdict may depend on standard error.
  std::optional<judge::ExitStatus> crash_;
};

// For a run whose function never returned. If nothing else explains that, it called exit.
void mark_unfinished(judge::ExitStatus& status);

}  // namespace blindfold::semia
