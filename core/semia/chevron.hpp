#pragma once

#include "semia/codebook.hpp"

namespace blindfold::semia {

// Nine friends with 16 numbers. Many cells hold the marker, in a figure that is symmetric about the
// first friend's row or column, so Find gives that one sign. The direction of its reply names one
// of ten figures, and the figure names the two highest of friends 1 to 5. Whoever else among those
// five is above Semia, these two are as well, so only 11 of the 32 sets of "who is above me" can
// occur. That leaves 11 · 2^12 ≤ 15^4 values. docs/semia-strategies.md has the proof.
class Chevron : public Codebook {
 public:
  static constexpr int kNumbers = 16;

  Chevron(int /*friends*/, int /*numbers*/) : Codebook(kNumbers, kNumbers - 1, 11 << 12) {}

  Layer lay_out(const Friends& friends) const override;
  int pack(const Friends& friends, Answer answer) const override;
  WindowSlots slots_around(Offset found) const override;
  Answer unpack(Offset found, int value) const override;
  std::vector<int> friends_named_by(Offset found) const override;
};

}  // namespace blindfold::semia
