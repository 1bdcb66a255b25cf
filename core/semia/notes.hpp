#pragma once

#include "semia/cases.hpp"

namespace blindfold::semia {

inline constexpr int kNone = -1;

// What the player has worked out so far. None of it is a move until they submit it.
struct Notes {
  bool guided = true;  // If not, they play by the full rules, with no tile and no key.
  // The slot that the tile gives to Semia's own cell, and whether they have settled on that.
  int tile = kNone;
  bool tile_kept = false;
  int chosen_friend = kNone;               // One that they have picked to place next.
  std::array<int, kMostFriends> placed{};  // Each friend's quadrant, or 0.

  std::vector<Int> save() const;
  static Notes load(Reader& reader, const Case& a_case);
  // Those who want the full rules ask once, not for every round.
  Notes kept() const { return {guided}; }

  bool operator==(const Notes&) const = default;
};

}  // namespace blindfold::semia
