#include "semia/wheel.hpp"

namespace blindfold::semia {
namespace {

// B to H sit round the wheel, and I is its hub.
constexpr int kSeats = 7;
constexpr int kHands = 2 * kSeats;
constexpr int kHandSize = 5;

// Everyone moves one seat on: B becomes C, and H becomes B. No set that is turned holds the hub.
constexpr FriendSet turned(FriendSet set) {
  return (set << 1 | set >> (kSeats - 1)) & set_of("BCDEFGH");
}

// The first hand is B, C and any two of D to G, except F with G. Turning it gives six more, and the
// friends whom those seven leave out make the other seven. That deals each set of four once.
consteval auto deal_hands() {
  std::array<FriendSet, kHands * kHandSize> sets{set_of("BCDE"), set_of("BCDF"), set_of("BCEF"),
                                                 set_of("BCDG"), set_of("BCEG")};
  const int half = kSeats * kHandSize;
  for (int at = kHandSize; at < half; ++at) sets[at] = turned(sets[at - kHandSize]);
  for (int at = 0; at < half; ++at) sets[half + at] = set_of("BCDEFGHI") ^ sets[at];
  return sets;
}

}  // namespace

const Deck& Wheel::deck() {
  static constexpr auto kSets = deal_hands();
  static const Deck hands(kSeats + 1, kSets, kHands);
  return hands;
}

WheelView wheel_view(const Friends& friends) {
  const Deck& deck = Wheel::deck();
  const int hand = deck.hand_for(friends);
  WheelView view{letters_of(deck.highest(friends)), hand, hand % kSeats};
  for (const FriendSet set : deck.hand(hand)) view.sets.push_back(letters_of(set));
  return view;
}

}  // namespace blindfold::semia
