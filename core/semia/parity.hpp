#pragma once

#include "semia/codebook.hpp"

// Three codebooks that give a cell its slot by the parity of its row and column, so that any 2 × 2
// block holds each slot once. They differ in how Semia learns which of her neighbours is which.
namespace blindfold::semia {

// The slot of a cell that lies `offset` away from a cell of slot 0.
constexpr int slot_at(Offset offset) { return 2 * (offset.row & 1) + (offset.column & 1); }

// What the three share. Find's reply leads to a cell of slot 0, and the value is the answer.
class ParityCodebook : public Codebook {
 public:
  int pack(const Friends& friends, Answer answer) const override;
  WindowSlots slots_around(Offset found) const override;
  Answer unpack(Offset found, int value) const override;

 protected:
  using Codebook::Codebook;
};

// No marker. Semia assumes that she stands on slot 0, which is so on one start in four.
class Guess : public ParityCodebook {
 public:
  Guess(int friends, int numbers) : ParityCodebook(0, numbers, 1 << (2 * friends)) {}

  Layer lay_out(const Friends& friends) const override;
};

// The largest number stands on (0, 0) alone, so Find tells Semia where she is, and with that the
// slots. The other 23 numbers are enough for the answer: 23^4 ≥ 4^9.
class Corner : public ParityCodebook {
 public:
  Corner(int friends, int numbers) : ParityCodebook(numbers, numbers - 1, 1 << (2 * friends)) {}

  Layer lay_out(const Friends& friends) const override;
};

// The marker stands on the first friend, so Find gives that friend's quadrant as well as the slots.
// The other eight friends need only 16 numbers: 16^4 = 4^8.
class Beacon : public ParityCodebook {
 public:
  Beacon(int friends, int numbers)
      : ParityCodebook(numbers, numbers - 1, 1 << (2 * (friends - 1))) {}

  Layer lay_out(const Friends& friends) const override;
  int pack(const Friends& friends, Answer answer) const override;
  Answer unpack(Offset found, int value) const override;
  int friends_by_find() const override { return 1; }
};

}  // namespace blindfold::semia
