#include "semia/explore.hpp"

#include <algorithm>

#include "semia/recording.hpp"

namespace blindfold::semia {
namespace {

const Recording* recording_shown(const Session<Puzzle>& session) {
  const bool shown = session.the_case().excerpt && (session.runnable() || session.recorded());
  // Semia's recordings are all of this kind, and the modules have no RTTI.
  return shown ? static_cast<const Recording*>(session.recording()) : nullptr;
}

}  // namespace

StartMap untried_map(const Friends& friends) {
  const LegalStarts legal = legal_starts(friends);
  StartMap map{Layer(kStartSide * kStartSide)};
  for (const int row : legal.rows) {
    for (const int column : legal.columns) {
      map.starts[start_index({row, column})] = static_cast<std::uint8_t>(StartResult::kUntried);
      map.untried = ++map.legal;
    }
  }
  return map;
}

Layer numbers_shown(const Session<Puzzle>& session) {
  const Recording* recording = recording_shown(session);
  return (recording ? recording->round().grader() : session.grader()).grid().numbers();
}

StartMap start_map(const Session<Puzzle>& session) {
  if (const Recording* recording = recording_shown(session)) return recording->map();
  const Grader& grader = session.grader();
  const Case& a_case = grader.the_case();
  if (a_case.excerpt) return untried_map(a_case.friends);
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

std::optional<Case> with_failing_start(const Session<Puzzle>& session, Cell near, double reach) {
  const StartMap map = start_map(session);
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
  return with_start(session.the_case(), *nearest);
}

std::optional<Case> with_legal_start(const Case& a_case, Cell start) {
  Case moved = with_start(a_case, start);
  if (moved.start != start) return std::nullopt;
  return moved;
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
