#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/move.hpp"
#include "common/verdict.hpp"

// A share code is `<puzzle>.<version>.<letters and digits>`. docs/formats.md has the layout.
namespace blindfold {

inline constexpr int kCodeVersion = 1;
// Characters. The largest case, a Tag grid that is full of runners and trees, is under half of
// this.
inline constexpr Int kLongestCode = 200'000;

// What a code holds: the case, as numbers whose meaning is the puzzle's, the moves, and the judge's
// verdict if they do not lead to it.
struct Saved {
  std::vector<Int> numbers;
  std::vector<Move> moves;
  std::optional<RunResult> run_result;

  bool operator==(const Saved&) const = default;
};

// Four letters and digits.
std::string checksum(std::string_view text);

std::string encode(std::string_view puzzle, Words words, const Saved& saved);

Result<Saved> decode(std::string_view puzzle, Words words, std::string_view code);

}  // namespace blindfold
