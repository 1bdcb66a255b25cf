#include "judge/solution.hpp"

namespace blindfold::judge {

ExitStatus converse(Solution& solution, Referee& referee) {
  std::string input = referee.opening();
  while (!solution.done() && referee.phase() != Referee::Phase::Decided) {
    const bool ended = input.empty();
    if (ended && referee.phase() == Referee::Phase::Talking) return {Stop::Stalled};
    const Result<std::string> output = ended ? solution.finish() : solution.hear(input);
    if (!output) return {.stop = Stop::Crashed, .cause = output.error().code};
    input = referee.hear(*output);
    if (ended) break;
  }
  return {};
}

}  // namespace blindfold::judge
