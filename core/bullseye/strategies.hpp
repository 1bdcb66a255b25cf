#pragma once

#include <array>
#include <string_view>
#include <variant>

#include "bullseye/chords.hpp"
#include "bullseye/halving.hpp"

namespace blindfold::bullseye {

inline constexpr std::array<std::string_view, 2> kStrategies{"halving", "chords"};

// A strategy at play in one case. Like a contest entry, it knows the limits and the replies and
// nothing of the board. It may hear darts that it did not choose, and it still aims at the wall
// after replies that no board could give.
class Thrower {
 public:
  // `strategy` is one of kStrategies.
  Thrower(std::string_view strategy, const Limits& limits);

  Aim next() const;
  // `reply` is Hit or Miss: the others end the case.
  void hear(Point dart, Reply reply);

 private:
  std::variant<Halving, Chords> strategy_;
};

}  // namespace blindfold::bullseye
