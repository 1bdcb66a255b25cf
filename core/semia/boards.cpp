#include "semia/boards.hpp"

#include <algorithm>
#include <bitset>

namespace blindfold::semia {
namespace {

constexpr std::array<Cell, 4> kCorners{
    {{kLastLine, kLastLine}, {0, kLastLine}, {0, 0}, {kLastLine, 0}}};

// The kinds that follow the awkward ones. There are 13 in all, so each gets its turn at being one
// of the exhaustive boards, and the first to get it is the one where every start is legal.
enum Kind { kEveryStartLegal = kAwkwardKinds, kAllOnACorner, kOneOnACorner, kKinds = 13 };

Friends friends_of(Int index, Random& random, int count) {
  const int kind = static_cast<int>(index % kKinds);
  if (kind < kAwkwardKinds) return awkward_friends(random, count, kind);
  const Int lap = index / kKinds;
  Friends friends = random_friends(random, count);
  if (kind == kEveryStartLegal) {
    const auto outside = [&] {
      const int line = random.between(0, kFirstStart - 2);
      return random.coin() ? line : kLastLine - line;
    };
    for (Cell& hider : friends) hider = {outside(), outside()};
  }
  // The four corners give the four extreme answers, one of which is the largest in any encoding.
  if (kind == kAllOnACorner) friends.assign(count, kCorners[lap % 4]);
  if (kind == kOneOnACorner) friends[lap % count] = kCorners[lap % 4];
  return friends;
}

// One line of each run of adjacent ones: either end, which is next to a friend's, or any.
std::vector<int> one_of_each_run(const std::vector<int>& lines, Random& random) {
  std::vector<int> chosen;
  int first = lines.front();
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const int last = lines[index];
    const bool more = index + 1 < lines.size();
    if (more && lines[index + 1] == last + 1) continue;
    chosen.push_back(random.pick(std::array{first, last, random.between(first, last)}));
    if (more) first = lines[index + 1];
  }
  return chosen;
}

// The corners of the legal starts, a start in each region in random order, and one on each edge.
std::vector<Cell> telling_starts(const LegalStarts& legal, Random& random) {
  const auto& [rows, columns] = legal;
  std::vector<Cell> regions;
  for (const int row : one_of_each_run(rows, random)) {
    for (const int column : one_of_each_run(columns, random)) {
      regions.push_back({row, column});
      std::swap(regions.back(), regions[random.between<Int>(0, std::ssize(regions) - 1)]);
    }
  }
  const auto inner = [&](const std::vector<int>& lines) {
    return lines[random.between<Int>(1, std::ssize(lines) - 2)];
  };
  std::vector<Cell> starts{{rows.front(), columns.front()},
                           {rows.back(), columns.back()},
                           {rows.front(), columns.back()},
                           {rows.back(), columns.front()}};
  const auto add = [&](Cell start) {
    if (std::ranges::find(starts, start) == starts.end()) starts.push_back(start);
  };
  for (const Cell start : regions) add(start);
  for (const int row : {rows.front(), rows.back()}) add({row, inner(columns)});
  for (const int column : {columns.front(), columns.back()}) add({inner(rows), column});
  return starts;
}

// They come scattered, so that a board which is cut short has still been tried all over.
void add_other_starts(const Friends& friends, std::vector<Cell>& starts) {
  constexpr int kStride = 1009;  // A prime above kStartSide, so no count of starts is a multiple.
  std::bitset<kStartSide * kStartSide> listed;
  for (const Cell start : starts) listed[start_index(start)] = true;
  const auto [rows, columns] = legal_starts(friends);
  const int width = static_cast<int>(columns.size());
  const int count = static_cast<int>(rows.size()) * width;
  for (int step = 0; step < count; ++step) {
    const int place = step * kStride % count;
    const Cell start{rows[place / width], columns[place % width]};
    if (!listed[start_index(start)]) starts.push_back(start);
  }
}

}  // namespace

Board board_number(Int index, Random& random, int friends) {
  Board board{friends_of(index, random, friends)};
  board.exhaustive = index >= kQuickBoards || index % 16 == kEveryStartLegal;
  board.first_starts = telling_starts(legal_starts(board.friends), random);
  return board;
}

Board whole_board(const Case& a_case) { return {a_case.friends, {a_case.start}, true}; }

std::vector<Cell> starts_of(const Board& board) {
  std::vector<Cell> starts = board.first_starts;
  if (board.pass == judge::Pass::Preview) return {starts.begin(), starts.begin() + kPreviewStarts};
  if (board.exhaustive) add_other_starts(board.friends, starts);
  if (board.pass == judge::Pass::Rest)
    starts.erase(starts.begin(), starts.begin() + kPreviewStarts);
  return starts;
}

}  // namespace blindfold::semia
