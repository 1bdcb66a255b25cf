#pragma once

#include <span>
#include <string>

#include "semia/figures.hpp"

// Telling Semia something of the friends' order from top to bottom, which holds wherever she is.
namespace blindfold::semia {

// Some of the friends B to I. Bit 0 is B.
using FriendSet = std::uint8_t;

constexpr FriendSet set_of(std::string_view letters) {
  FriendSet set = 0;
  for (const char letter : letters) set |= 1 << (letter - 'B');
  return set;
}
// Such as "BDE".
std::string letters_of(FriendSet set);

// Every set that the highest few friends can be, dealt into hands. Each hand has a figure.
struct Deck {
  // `sets` are the hands, one after another. They are equally large sets of the first `ranked`
  // friends from B.
  Deck(int ranked, std::span<const FriendSet> sets, int hands);

  // Of two friends on one row, the earlier letter is the higher.
  FriendSet highest(const Friends& friends) const;
  int hand_for(const Friends& friends) const;
  std::span<const FriendSet> hand(int number) const {
    return sets.subspan(number * hand_size, hand_size);
  }

  int ranked;
  std::span<const FriendSet> sets;
  int shapes;
  int hand_size;
  // Going down the grid, Semia passes all of the highest before anyone else. So the ranked friends
  // above her are a subset or a superset of them. These are, for each hand and in rising order, the
  // subsets and supersets of its sets. Every hand has as many: `cases`.
  std::array<std::array<FriendSet, 256>, 2 * kMostShapes> above{};
  int cases = 0;
};

// For nine friends. The spirit draws the figure of the hand that holds the highest friends. From
// its lowest bit, the value has the fact about A that the mirror does not give, who of B to I is to
// the left, which of the unranked are above, and which of the hand's cases the ranked ones make.
class HandCodebook : public Codebook {
 public:
  Layer lay_out(const Friends& friends) const override;
  int pack(const Friends& friends, Answer answer) const override;
  WindowSlots slots_around(Offset found) const override;
  Answer unpack(Offset found, int value) const override;
  std::string friends_named_by(Offset found) const override;

 protected:
  HandCodebook(const Deck& deck, int numbers);

 private:
  const Deck& deck_;
};

}  // namespace blindfold::semia
