#include "semia/hands.hpp"

#include <algorithm>
#include <bit>

#include "common/attributes.hpp"

namespace blindfold::semia {
namespace {

constexpr int kOthers = kMostFriends - 1;  // B to I

// Where a value's case begins.
constexpr int case_shift(const Deck& deck) { return kMostFriends + kOthers - deck.ranked; }

}  // namespace

std::string letters_of(FriendSet set) {
  std::string letters;
  for (int bit = 0; bit < kOthers; ++bit) {
    if ((set >> bit & 1) != 0) letters += friend_name(bit + 1);
  }
  return letters;
}

Deck::Deck(int ranked, std::span<const FriendSet> sets, int hands)
    : ranked(ranked),
      sets(sets),
      shapes(hands / 2),
      hand_size(static_cast<int>(sets.size()) / hands) {
  for (int number = 0; number < hands; ++number) {
    cases = 0;
    for (int passed = 0; passed < 1 << ranked; ++passed) {
      const auto nested = [&](int set) { return (set & passed) == std::min(set, passed); };
      if (std::ranges::any_of(hand(number), nested)) above[number][cases++] = passed;
    }
  }
}

FriendSet Deck::highest(const Friends& friends) const {
  FriendSet set = 0;
  for (int count = std::popcount(sets[0]); count > 0; --count) {
    int next = 0;
    for (int bit = 0, least = kSide; bit < ranked; ++bit) {
      if ((set >> bit & 1) != 0 || friends[bit + 1].row >= least) continue;
      least = friends[bit + 1].row;
      next = bit;
    }
    set |= 1 << next;
  }
  return set;
}

int Deck::hand_for(const Friends& friends) const {
  return static_cast<int>(std::ranges::find(sets, highest(friends)) - sets.begin()) / hand_size;
}

HandCodebook::HandCodebook(const Deck& deck, int numbers)
    : Codebook(numbers, numbers - 1, deck.cases << case_shift(deck)), deck_(deck) {}

Layer HandCodebook::lay_out(const Friends& friends) const {
  return draw_figure(deck_.hand_for(friends), deck_.shapes, friends[0]);
}

int HandCodebook::pack(const Friends& friends, Answer answer) const {
  int up = 0;  // Bit 0 is A.
  int left = 0;
  for (int index = 0; index < kMostFriends; ++index) {
    const int quadrant = quadrant_in(answer, index);
    if (quadrant == 2 || quadrant == 3) up |= 1 << index;
    if (quadrant >= 3) left |= 1 << index;
  }
  const int hand = deck_.hand_for(friends);
  const auto& cases = deck_.above[hand];
  const FriendSet passed = up >> 1 & ((1 << deck_.ranked) - 1);
  const int which = static_cast<int>(std::ranges::find(cases, passed) - cases.begin());
  const int unranked = up >> (1 + deck_.ranked);
  const int of_a = (hand < deck_.shapes ? left : up) & 1;
  return which << case_shift(deck_) | unranked << kMostFriends | (left & ~1) | of_a;
}

WindowSlots HandCodebook::slots_around(Offset found) const {
  return slots_by_figure(found, deck_.shapes);
}

Answer HandCodebook::unpack(Offset found, int value) const {
  const Sighting sighting = read_sighting(found, deck_.shapes);
  const auto which = static_cast<std::uint8_t>(value >> case_shift(deck_));
  const int passed = deck_.above[sighting.figure(deck_.shapes)][which];
  const int of_mirror = sighting.past_mirror ? 1 : 0;
  const int up = (value >> kMostFriends << deck_.ranked | passed) << 1 |
                 (sighting.transposed ? value & 1 : of_mirror);
  const int left = sighting.transposed ? (value & ~1) | of_mirror : value;

  Answer answer = 0;
  for (int index = 0; index < kMostFriends; ++index) {
    // As in Bearings: a quadrant less one is 0 or 1 by the row, with both bits flipped on the left.
    answer |= answer_part(index, 1 + ((up >> index & 1) ^ (3 * (left >> index & 1))));
  }
  return answer;
}

std::string HandCodebook::friends_named_by(Offset found) const {
  std::string names;
  for (const FriendSet set : deck_.hand(read_sighting(found, deck_.shapes).figure(deck_.shapes))) {
    append_item(names, letters_of(set));
  }
  return names;
}

}  // namespace blindfold::semia
