#include "semia/rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace blindfold::semia {

std::vector<int> quadrants_in(Answer answer, int friends) {
  std::vector<int> quadrants(friends);
  for (int index = 0; index < friends; ++index) quadrants[index] = quadrant_in(answer, index);
  return quadrants;
}

Bearings::Bearings(const Friends& friends) {
  for (int index = 0; index < std::ssize(friends); ++index) {
    for (int line = 0; line < kSide; ++line) {
      by_row_[line] |= answer_part(index, quadrant_of(friends[index], {line, -1}));
      by_column_[line] |= answer_part(index, quadrant_of(friends[index], {-1, line}));
    }
  }
}

LegalStarts legal_starts(const Friends& friends) {
  const auto allowed = [&](Cell start) {
    return std::ranges::none_of(friends, [&](Cell hider) { return rules_out(hider, start); });
  };
  LegalStarts starts;
  for (int line = kFirstStart; line <= kLastStart; ++line) {
    if (allowed({line, -kSide})) starts.rows.push_back(line);
    if (allowed({-kSide, line})) starts.columns.push_back(line);
  }
  return starts;
}

Cell nearest_legal_start(const Friends& friends, Cell wish) {
  const auto nearest = [](const std::vector<int>& lines, int wished) {
    return std::ranges::min(lines, {}, [&](int line) { return std::abs(line - wished); });
  };
  const LegalStarts starts = legal_starts(friends);
  return {nearest(starts.rows, wish.row), nearest(starts.columns, wish.column)};
}

}  // namespace blindfold::semia
