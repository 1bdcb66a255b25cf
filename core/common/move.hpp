#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/note.hpp"

namespace blindfold {

// The words, at most seven, that a puzzle's moves may start with. Share codes store a word by its
// place in the list, so a released list may only grow at its end.
using Words = std::span<const std::string_view>;

inline constexpr int kMostMoveNumbers = 64;

// Every puzzle's move is a word, some integers, or both: "find 17", "N", "250 -31".
struct Move {
  std::string_view word;  // One of the puzzle's own words, or empty.
  std::vector<Int> numbers;

  bool operator==(const Move&) const = default;
};

// Nothing if `text` is not of that shape. Whether the move means anything is the grader's to say.
std::optional<Move> parse_move(std::string_view text, Words words);

std::string print(const Move& move);

}  // namespace blindfold
