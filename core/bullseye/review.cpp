#include "bullseye/review.hpp"

#include <algorithm>
#include <cstdlib>

namespace blindfold::bullseye {
namespace {

constexpr int kNearestDarts = 3;
// Darts this close to each other are seen together at the deepest zoom.
constexpr Int kBunch = 4;

// A dart off the wall is no clue, and its squared distance may not fit an Int.
std::vector<Clue> clues_of(const Board& board, std::span<const Throw> throws) {
  std::vector<Clue> clues;
  int number = 0;
  for (const Throw& thrown : throws) {
    ++number;
    if (thrown.reply == Reply::Wrong) continue;
    const Point offset{thrown.dart.x - board.centre.x, thrown.dart.y - board.centre.y};
    clues.push_back({number, offset, squared_distance({}, offset) - squared(board.radius)});
  }
  return clues;
}

}  // namespace

std::vector<Clue> nearest_to_centre(const Board& board, std::span<const Throw> throws) {
  std::vector<Clue> clues = clues_of(board, throws);
  std::vector<Clue> nearest;
  while (!clues.empty() && nearest.size() < kNearestDarts) {
    nearest.push_back(std::ranges::min(clues, {}, &Clue::excess));
    std::erase_if(clues, [&](const Clue& clue) { return clue.offset == nearest.back().offset; });
  }
  return nearest;
}

std::vector<Clue> grazing_the_rim(const Board& board, std::span<const Throw> throws) {
  std::vector<Clue> grazing;
  for (const Clue& clue : clues_of(board, throws)) {
    if (std::abs(clue.excess) > 2 * board.radius + 1) continue;
    const auto bunched = std::ranges::find_if(grazing, [&](const Clue& other) {
      return squared_distance(other.offset, clue.offset) <= squared(kBunch);
    });
    if (bunched == grazing.end()) {
      grazing.push_back(clue);
    } else if (std::abs(clue.excess) < std::abs(bunched->excess)) {
      *bunched = clue;
    }
  }
  return grazing;
}

}  // namespace blindfold::bullseye
