#include "semia/explore.hpp"

#include <algorithm>

namespace blindfold::semia {

StartMap start_map(const Grader& grader) {
  const Case& a_case = grader.the_case();
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const Survey survey = verify(*codebook, a_case.friends, grader.grid());
  StartMap map{Layer(survey.starts.size()), survey.legal, survey.wrong};
  std::ranges::transform(survey.starts, map.starts.begin(),
                         [](StartResult result) { return static_cast<std::uint8_t>(result); });
  return map;
}

Layer slot_layer(const Case& a_case) {
  return codebook_for(a_case.scheme, a_case.friend_count())->lay_out(a_case.friends);
}

Layer region_layer(const Case& a_case) {
  const Bearings bearings(a_case.friends);
  Layer regions(kSide * kSide);
  for (int row = 0, row_band = 0; row < kSide; ++row) {
    if (row > 0 && bearings.from({row, 0}) != bearings.from({row - 1, 0})) ++row_band;
    for (int column = 0, column_band = 0; column < kSide; ++column) {
      if (column > 0 && bearings.from({0, column}) != bearings.from({0, column - 1})) ++column_band;
      regions[index_of({row, column})] = 10 * row_band + column_band;
    }
  }
  return regions;
}

Case with_start(Case a_case, Cell wish) {
  const Cell start = nearest_legal_start(a_case.friends, wish);
  return {std::move(a_case.friends), start, a_case.tie, a_case.scheme};
}

Case with_step(const Case& a_case, Cell wish) {
  const Offset step = wish - a_case.start;
  Case moved = with_start(a_case, wish);
  for (int tries = 0; moved.start == a_case.start && tries < kStartSide; ++tries) {
    wish = wish + step;
    moved = with_start(a_case, wish);
  }
  return moved;
}

Case with_friend(Case a_case, int index, Cell cell, Cell wished_start) {
  a_case.friends[std::clamp(index, 0, a_case.friend_count() - 1)] = {
      std::clamp(cell.row, 0, kLastLine), std::clamp(cell.column, 0, kLastLine)};
  return with_start(std::move(a_case), wished_start);
}

std::optional<Case> with_failing_start(const Grader& grader, Cell near, double reach) {
  const StartMap map = start_map(grader);
  std::optional<Cell> nearest;
  double least = reach * reach;
  for (int row = kFirstStart; row <= kLastStart; ++row) {
    for (int column = kFirstStart; column <= kLastStart; ++column) {
      const Offset gap = Cell{row, column} - near;
      const double away = double(gap.row) * gap.row + double(gap.column) * gap.column;
      if (StartResult{map.starts[start_index({row, column})]} != StartResult::kWrong) continue;
      if (away >= least) continue;
      nearest = {row, column};
      least = away;
    }
  }
  if (!nearest) return std::nullopt;
  return with_start(grader.the_case(), *nearest);
}

std::optional<Case> try_to_break(const Case& a_case, std::uint64_t seed) {
  Random random(seed);
  Friends friends = random_friends(random, a_case.friend_count());
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const auto failure = verify(*codebook, friends, write_grid(*codebook, friends)).first_failure;
  if (!failure) return std::nullopt;
  return Case{std::move(friends), failure->start, failure->tie, a_case.scheme};
}

}  // namespace blindfold::semia
