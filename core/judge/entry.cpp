#include "judge/entry.hpp"

namespace blindfold::judge {

Ending converse(Entry& entry, Referee& referee) {
  std::string input = referee.opening();
  while (!entry.done() && referee.phase() != Referee::Phase::Decided) {
    const bool ended = input.empty();
    if (ended && referee.phase() == Referee::Phase::Talking) return {Stop::Stalled};
    const Result<std::string> output = ended ? entry.finish() : entry.hear(input);
    if (!output) return {.stop = Stop::Crashed, .cause = output.error().code};
    input = referee.hear(*output);
    if (ended) break;
  }
  return {};
}

}  // namespace blindfold::judge
