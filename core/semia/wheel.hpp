#pragma once

#include "semia/hands.hpp"

namespace blindfold::semia {

// Nine friends with 15 numbers. The highest four of B to I can be any of 70 sets, and the markers
// can make only 14 figures, so a figure names a hand of five sets. Those five are so alike that
// they have just 75 subsets and supersets between them. That leaves 75 · 2^9 = 38,400 values, and
// four digits hold 14^4 = 38,416.
class Wheel : public HandCodebook {
 public:
  Wheel(int /*friends*/, int numbers) : HandCodebook(deck(), numbers) {}

  static const Deck& deck();
};

// How the wheel stands for nine friends.
struct WheelView {
  std::string highest;
  int hand = 0;
  int turn = 0;  // By how many seats the first hand is turned.
  std::vector<std::string> sets;
};
WheelView wheel_view(const Friends& friends);

}  // namespace blindfold::semia
