// Contest inputs, as the page, `judge --input` and `solve` read them.

#include "cli/fuzz/target.hpp"
#include "judge/plan.hpp"

namespace blindfold::cli {
namespace {

Result<std::string> answer(judge::Solution&& solution, std::string_view input) {
  const Result<std::string> early = solution.hear(input);
  return early ? solution.finish() : early;
}

}  // namespace

void fuzz(int puzzle, std::string_view text) {
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    using P = typename C::Puzzle;
    const auto round = Round<P>::from_input(text, {});
    const auto plan = judge::Plan<C>::of({.input = std::string(text)});
    require(bool(round) == bool(plan), "the page and the judge take the same inputs");
    if (round) {
      const auto again = Round<P>::from_input(P::print(round->the_case()), {});
      require(again && again->code() == round->code(), "a printed case reads back as itself");
      require_sharable(*round);
    }
    if constexpr (kUsesStreams<C>) {
      static_cast<void>(answer(Solution(P::strategies[0]), text));
    } else {
      for (const int run : {1, 2}) static_cast<void>(answer(Solution(run, {}), text));
    }
  });
}

std::vector<std::string> seeds(int puzzle) {
  std::vector<std::string> texts;
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    using P = typename C::Puzzle;
    texts.push_back(P::print(Round<P>::from_seed(1, {})->the_case()));
    texts.push_back("\uFEFF" + texts[0] + "\r\n\u00A0");
    if constexpr (!kUsesStreams<C>) texts.push_back(*answer(Solution(1, {}), texts[0]));
  });
  return texts;
}

}  // namespace blindfold::cli
