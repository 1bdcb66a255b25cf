#include "semia/cases.hpp"

#include <algorithm>

namespace blindfold::semia {
namespace {

Cell random_cell(Random& random) {
  return {random.between(0, kLastLine), random.between(0, kLastLine)};
}

void shuffle_rows(Random& random, Friends& friends) {
  for (int index = 1; index < std::ssize(friends); ++index) {
    std::swap(friends[index].row, friends[random.between(0, index)].row);
  }
}

}  // namespace

Grid grid_of(const Case& a_case) {
  if (!a_case.excerpt) {
    return write_grid(*codebook_for(a_case.scheme, a_case.friend_count()), a_case.friends);
  }
  Layer numbers(kSide * kSide);
  for (const auto& [cell, number] : a_case.excerpt->entries) numbers[index_of(cell)] = number;
  return Grid(std::move(numbers));
}

Case excerpt_case(const Friends& friends, Attempt attempt, const Grid& grid,
                  std::span<const Move> moves) {
  Excerpt excerpt;
  const auto record = [&](Cell cell) {
    if (grid.at(cell) != 0) excerpt.entries.push_back({cell, grid.at(cell)});
  };
  // The whole window costs little, and shows what the program could have read.
  for (const Offset neighbour : kWindow) record(attempt.start + neighbour);
  const auto find = std::ranges::find(moves, "find", &Move::word);
  if (find != moves.end() && find->numbers.size() == 1 && find->numbers[0] >= 1 &&
      find->numbers[0] <= kMostNumbers) {
    excerpt.searched = static_cast<int>(find->numbers[0]);
    const Ties ties = grid.nearest(excerpt.searched, attempt.start);
    for (int index = 0; index < ties.size(); ++index) record(ties[index]);
  }
  return {friends, attempt.start, attempt.tie, Scheme{}, std::move(excerpt)};
}

Result<int> friend_count(const Options& options) {
  if (options.level == 0) return kMostFriends;
  if (options.level < 1 || options.level > kMostFriends) {
    return Note("semia.friends", {options.level});
  }
  return options.level;
}

Friends random_friends(Random& random, int count) {
  Friends friends(count);
  for (Cell& hider : friends) hider = random_cell(random);
  return friends;
}

Friends awkward_friends(Random& random, int count, int kind) {
  constexpr std::array kEdges{0, kLastLine};
  constexpr std::array kBorders{48, 49, 50, 51, 148, 149, 150, 151};
  const Cell shared = random_cell(random);
  const int top = random.between(kFirstStart - count, kLastStart);
  Friends friends = random_friends(random, count);
  for (int index = 0; index < count; ++index) {
    Cell& hider = friends[index];
    switch (kind % kAwkwardKinds) {
      case 0:  // Every friend's lines cross the starts, which makes the most regions.
        hider = {58 + 10 * index + hider.row % 4, 58 + 10 * index + hider.column % 4};
        break;
      case 1:  // On the corners, and the first on the one where markers like to go.
        hider = index == 0 ? Cell{0, 0} : Cell{random.pick(kEdges), random.pick(kEdges)};
        break;
      case 2:  // All on one cell.
        hider = shared;
        break;
      case 3:  // Down and to the left of every start, which is the largest answer.
        hider = {kLastLine - hider.row % 49, hider.column % 49};
        break;
      case 4:  // On the edges.
        (random.coin() ? hider.row : hider.column) = random.pick(kEdges);
        break;
      case 5:  // On adjacent rows.
        hider.row = top + index;
        break;
      case 6:  // Just inside and outside the square of starts.
        hider = {random.pick(kBorders), random.pick(kBorders)};
        break;
      default:  // In pairs that share a cell.
        if (index % 2 == 1) hider = friends[index - 1];
    }
  }
  if (kind % kAwkwardKinds == 0 || kind % kAwkwardKinds == 5) shuffle_rows(random, friends);
  return friends;
}

Case deal(Random& random, Friends friends, Scheme scheme) {
  const LegalStarts starts = legal_starts(friends);
  const Cell start{random.pick(starts.rows), random.pick(starts.columns)};
  return {std::move(friends), start, random.between(0, kLargestTie), scheme};
}

}  // namespace blindfold::semia
