#pragma once

#include "common/round.hpp"

namespace blindfold {

// The strategy that stands for somebody's own program.
inline constexpr std::string_view kMine = "mine";

// A round and the strategy that goes with it. A Session has two: the visitor's, and the copy that
// Watch and Explore work on.
template <Puzzle P>
class Side {
 public:
  using Case = typename P::Case;
  using Strategy = typename P::Strategy;

  // `strategy` counts only if the case does not bring its own.
  Side(Round<P> a_round, const Strategy* strategy)
      : round(std::move(a_round)), strategy_(strategy) {}

  const Case& the_case() const { return round.the_case(); }

  // Null for somebody's program.
  const Strategy* strategy() const {
    if constexpr (StrategyInCase<P>) return P::strategy_of(the_case());
    return strategy_;
  }

  std::string_view strategy_name() const { return strategy() ? strategy()->name : kMine; }

  // What deals another case like this one.
  Options options() const {
    Options options{std::string(strategy() ? strategy()->name : ""), P::level_of(the_case())};
    if constexpr (StrategyInCase<P>) options.parameter = P::parameter_of(the_case());
    return options;
  }

  // Whether its strategy has another parameter than its own.
  bool is_tuned() const {
    if constexpr (StrategyInCase<P>) {
      return P::parameter_of(the_case()) != P::default_parameter(the_case());
    }
    return false;
  }

  // Its place on the puzzle's ladder, or -1.
  int rung() const {
    const Options dealt = options();
    for (int index = 0; index < std::ssize(P::ladder) && !is_tuned(); ++index) {
      const Rung rung = P::ladder[index];
      if (rung.level != dealt.level) continue;
      if (rung.strategy.empty() || rung.strategy == dealt.strategy) return index;
    }
    return -1;
  }

  // Keeps the board. The moves are lost only if the strategy prepares that board differently.
  Failure choose(const Strategy& strategy, int parameter) {
    if constexpr (StrategyInCase<P>) {
      Result<Case> prepared = P::with_strategy(the_case(), strategy, parameter);
      if (!prepared) return prepared.error();
      if (*prepared != the_case()) round = Round<P>(std::move(*prepared));
    }
    strategy_ = &strategy;
    return std::nullopt;
  }

  // Keeps the board, and forgets what was prepared on it.
  void choose_program() {
    if constexpr (StrategyInCase<P>) round = Round<P>(P::for_program(the_case()));
    strategy_ = nullptr;
  }

  // Whether the two cases differ by their strategies at most.
  bool has_board_of(const Side& other) const {
    if constexpr (StrategyInCase<P>) {
      const auto board = [](const Side& side) {
        return *P::with_strategy(side.the_case(), P::strategies[0], 0);
      };
      return board(*this) == board(other);
    }
    return the_case() == other.the_case();
  }

  Round<P> round;

 private:
  const Strategy* strategy_;
};

// Whether a person can play under that strategy.
template <Puzzle P>
constexpr bool is_playable(const typename P::Strategy* strategy) {
  if constexpr (StrategyInCase<P>) return !strategy || strategy->by_hand;
  return true;
}

// The strategies that a mode offers.
template <Puzzle P>
std::vector<std::string_view> strategy_names(bool by_hand) {
  std::vector<std::string_view> names;
  for (const typename P::Strategy& strategy : P::strategies) {
    if (!by_hand || is_playable<P>(&strategy)) names.push_back(strategy.name);
  }
  return names;
}

}  // namespace blindfold
