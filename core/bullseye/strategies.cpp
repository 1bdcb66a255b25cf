#include "bullseye/strategies.hpp"

namespace blindfold::bullseye {

Thrower::Thrower(std::string_view strategy, const Limits& limits)
    : strategy_(std::in_place_type<Halving>, limits) {
  if (strategy == "chords") strategy_.emplace<Chords>(limits);
}

Aim Thrower::next() const {
  return std::visit([](const auto& strategy) { return strategy.next(); }, strategy_);
}

void Thrower::hear(Point dart, Reply reply) {
  std::visit([&](auto& strategy) { strategy.hear(dart, reply); }, strategy_);
}

}  // namespace blindfold::bullseye
