#pragma once

#include "semia/cases.hpp"

namespace blindfold::semia {

// What the player has worked out so far. None of it is a move until they submit it.
struct Notes {
  bool guided = true;  // Whether the codebook is shown.
  int chosen_friend = 0;
  std::array<int, kMostFriends> placed{};  // Each friend's quadrant, or 0.
  Reading reading{};                       // The number written in each slot, or 0.

  // Puts the friend there, and chooses the next who has no place.
  void place(int index, int quadrant, int friends);

  std::vector<Int> save() const;
  static Notes load(Reader& reader, const Case& a_case);
  // Those who would rather deduce the code hide it once, not for every round.
  Notes kept() const { return {guided}; }

  bool operator==(const Notes&) const = default;
};

}  // namespace blindfold::semia
