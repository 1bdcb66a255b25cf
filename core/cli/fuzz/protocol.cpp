// What a contestant's program says to the judge, and what a judge says to `solve`.

#include "cli/fuzz/target.hpp"
#include "judge/plan.hpp"

namespace blindfold::cli {
namespace {

template <class C>
typename C::Referee new_referee() {
  static const auto plan = *judge::Plan<C>::of({.cases = 3, .sets = {1}});
  return {plan.test(0).cases, C::limits};
}

template <class C>
void require_replay(const judge::TestResult& result) {
  if (!result.failed()) return;
  const auto round = Round<typename C::Puzzle>::from_code(result.state);
  require(bool(round), "a failure's share code opens");
  require(round->outcome() == result.outcome, "and ends in its verdict");
  require(bool(judge::Plan<C>::of({.input = result.input})), "a failing input can be judged");
}

template <class C, class Solution>
void fuzz_streams(std::string_view text) {
  auto whole = new_referee<C>();
  auto piecemeal = new_referee<C>();
  std::string replies;
  for (const char& byte : text) replies += piecemeal.hear({&byte, 1});
  require(whole.hear(text) == replies, "replies do not depend on how the output is cut up");
  const judge::TestResult result = whole.finish({});
  require(piecemeal.finish({}).state == result.state, "nor does the result");
  require_replay<C>(result);

  Solution solution(C::Puzzle::strategies[0]);
  if (solution.hear(text)) static_cast<void>(solution.finish());
}

// A Semia submission says nothing. Its calls are given here as moves.
void fuzz_calls(std::string_view text) {
  semia::Referee referee = new_referee<semia::Contest>();
  std::vector<std::vector<int>> rows(semia::kSide, std::vector<int>(semia::kSide, 1));
  for (int row = 0; row < semia::kSide; ++row) rows[row][row * 7 % semia::kSide] = 2 + row % 20;
  referee.take_grid(rows, {});
  while (!text.empty() && referee.wants_start()) {
    const auto move = parse_move(take_line(text), semia::kWords);
    if (!move) continue;
    const std::vector<Int>& numbers = move->numbers;
    if (move->word == "answer") referee.end_start(numbers, {});
    if (move->word == "find" && numbers.size() == 1) referee.find(numbers[0]);
    if (move->word == "get" && numbers.size() == 2) referee.get(numbers[0], numbers[1]);
  }
  require_replay<semia::Contest>(referee.finish());
}

}  // namespace

void fuzz(int puzzle, std::string_view text) {
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    if constexpr (kUsesStreams<C>) {
      fuzz_streams<C, Solution>(text);
    } else {
      fuzz_calls(text);
    }
  });
}

std::vector<std::string> seeds(int puzzle) {
  std::vector<std::string> texts{"find 2\nget 0 1\nanswer 1 2 3 4 1 2 3 4 1\n"};
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    if constexpr (kUsesStreams<C>) {
      auto referee = new_referee<C>();
      Solution solution(C::Puzzle::strategies[0]);
      std::string said;
      std::string heard;
      for (std::string input = referee.opening(); !input.empty();) {
        const std::string output = *solution.hear(input);
        heard += input;
        said += output;
        input = referee.hear(output);
      }
      texts = {said + *solution.finish(), heard};
    }
  });
  return texts;
}

}  // namespace blindfold::cli
