#pragma once

#include "semia/hands.hpp"

namespace blindfold::semia {

// Nine friends with 16 numbers. The markers make one of ten figures, which names the two highest of
// B to F and gives one side of A. Whoever else among those five is above Semia, these two are as
// well, so only 11 of the 32 sets of "who is above me" can occur. That leaves 11 · 2^12 ≤ 15^4
// values.
class Chevron : public HandCodebook {
 public:
  Chevron(int /*friends*/, int numbers) : HandCodebook(deck(), numbers) {}

  static const Deck& deck();
};

}  // namespace blindfold::semia
