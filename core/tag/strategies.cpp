#include "tag/strategies.hpp"

#include "tag/spiral.hpp"

namespace blindfold::tag {
namespace {

Note reason_for(const Spiral& spiral, int turn) {
  const Direction facing = spiral.facing_after(turn);
  const auto way = static_cast<Int>(facing);
  const int step = turn % (2 * spiral.length());
  if (step == 0) return Note("tag.backAtCentre", {turn, way});
  if (step == spiral.length()) return Note("tag.endOfSpiral", {turn, way});
  if (facing == spiral.facing_after(turn - 1)) return Note("tag.straight", {turn, way});
  if (step < spiral.length()) return Note("tag.cornerOut", {turn, way});
  return Note("tag.cornerBack", {turn, way});
}

Advice advice_for(const Spiral& spiral, int turn) {
  return {Move{word_of(spiral.facing_after(turn))}, reason_for(spiral, turn)};
}

}  // namespace

std::vector<Advice> solve(const Case& a_case, std::string_view /*strategy*/) {
  const Spiral spiral(a_case.size);
  std::vector<Advice> steps;
  steps.reserve(a_case.turns);
  for (int turn = 1; turn <= a_case.turns; ++turn) steps.push_back(advice_for(spiral, turn));
  return steps;
}

Advice hint(const Grader& grader, std::string_view /*strategy*/) {
  const int size = grader.field().size();
  if (const std::optional<int> turn = left_spiral_in(grader.turns(), size)) {
    return {std::nullopt, Note("tag.offSpiral", {*turn, grader.score_to_match()})};
  }
  return advice_for(Spiral(size), static_cast<int>(grader.turns().size()) + 1);
}

}  // namespace blindfold::tag
