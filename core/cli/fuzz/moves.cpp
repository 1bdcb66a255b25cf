// Moves, one on each line, as a player types them.

#include "cli/fuzz/target.hpp"

namespace blindfold::cli {

void fuzz(int puzzle, std::string_view text) {
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    using P = typename C::Puzzle;
    Round<P> round = std::move(*Round<P>::from_seed(1, {}));
    while (!text.empty()) {
      const int before = round.length();
      const bool played = bool(round.play(take_line(text)));
      require(round.length() == before + (played ? 1 : 0), "text that is no move spends nothing");
    }
    require_sharable(round);
    for (const auto& strategy : P::strategies) round.hint(strategy);
  });
}

std::vector<std::string> seeds(int puzzle) {
  std::vector<std::string> texts;
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    using P = typename C::Puzzle;
    for (const Round<P>& round : solved_rounds<P>()) {
      std::string& text = texts.emplace_back();
      for (const Step& step : round.steps()) text += step.move ? print(*step.move) + '\n' : "";
    }
    for (const std::string_view word : P::words) texts.push_back(std::string(word) + " 1\n");
  });
  return texts;
}

}  // namespace blindfold::cli
