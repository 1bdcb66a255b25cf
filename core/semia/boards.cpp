#include "semia/boards.hpp"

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

}  // namespace

Board board_number(Int index, Random& random, int friends) {
  Board board{friends_of(index, random, friends)};
  board.exhaustive = index >= kQuickBoards || index % 16 == kEveryStartLegal;
  const LegalStarts legal = legal_starts(board.friends);
  for (const int row : one_of_each_run(legal.rows, random)) {
    for (const int column : one_of_each_run(legal.columns, random)) {
      board.first_starts.push_back({row, column});
    }
  }
  return board;
}

std::vector<Cell> starts_of(const Board& board) {
  std::vector<Cell> starts = board.first_starts;
  if (!board.exhaustive) return starts;
  std::bitset<kStartSide * kStartSide> listed;
  for (const Cell start : starts) listed[start_index(start)] = true;
  const LegalStarts legal = legal_starts(board.friends);
  for (const int row : legal.rows) {
    for (const int column : legal.columns) {
      if (!listed[start_index({row, column})]) starts.push_back({row, column});
    }
  }
  return starts;
}

}  // namespace blindfold::semia
