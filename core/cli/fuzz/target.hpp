#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/listing.hpp"
#include "common/round.hpp"

// A fuzzer's input is a byte that chooses the puzzle, and then text for that puzzle's parser.
namespace blindfold::cli {

// Each target defines these two.
void fuzz(int puzzle, std::string_view text);
std::vector<std::string> seeds(int puzzle);

// Stops the fuzzer, which saves the input.
void require(bool property, const char* name);

template <class Visit>
void with_puzzle(int chosen, Visit visit) {
  int place = 0;
  for_each_puzzle([&](auto listed) {
    if (place++ == chosen) visit(listed);
  });
}

template <class C>
constexpr bool kUsesStreams = std::derived_from<typename C::Referee, judge::Referee>;

// One round for each strategy, played to its verdict.
template <Puzzle P>
std::vector<Round<P>> solved_rounds() {
  std::vector<Round<P>> rounds;
  for (const auto& strategy : P::strategies) {
    // Not every strategy suits the default level.
    auto dealt = Round<P>::from_seed(1, {std::string(strategy.name)});
    if (!dealt) dealt = Round<P>::from_seed(1, {std::string(strategy.name), P::ladder[0].level});
    rounds.push_back(std::move(*dealt));
    rounds.back().solve(strategy);
  }
  return rounds;
}

// Whatever round we hold, its share code must open as the same round.
template <Puzzle P>
void require_sharable(const Round<P>& round) {
  const auto copy = Round<P>::from_code(round.code());
  require(copy && copy->code() == round.code(), "a round's share code opens as that round");
}

inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace blindfold::cli
