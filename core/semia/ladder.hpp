#pragma once

#include "semia/strategies.hpp"

namespace blindfold::semia {

// A level that teaches one idea. Both of its notes take the marker and the base.
struct Lesson : Rung {
  std::string_view introduction;
  std::string_view learned;  // And what that cannot yet do.
};

consteval Rung rung(int friends, std::string_view name, std::string_view strategy) {
  return {friends, name, row_named(kStrategies, strategy).name};
}

inline constexpr std::array kLadder{
    // Find points at a marker.
    Lesson{rung(1, "rung.1", "beacon"), "semia.find.introduction", "semia.find.learned"},
    // A Get reads a number that tells the answer.
    Lesson{rung(1, "rung.2", "plain"), "semia.get.introduction", "semia.get.learned"},
    // One number can speak for two friends.
    Lesson{rung(2, "rung.3", "plain"), "semia.pair.introduction", "semia.pair.learned"},
    // Numbers run out, so cells take turns, and Find's odd and even tell whose turn it is.
    Lesson{rung(5, "rung.4", "beacon"), "semia.turns.introduction", "semia.turns.learned"},
    Lesson{rung(9, "rung.5", "beacon"), "semia.nine.introduction", "semia.nine.learned"},
    Lesson{rung(9, "rung.6", "corner"), "semia.contest.introduction", "semia.contest.learned"},
};

}  // namespace blindfold::semia
