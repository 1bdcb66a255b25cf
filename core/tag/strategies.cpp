#include "tag/strategies.hpp"

#include "tag/spiral.hpp"

namespace blindfold::tag {
namespace {

std::string_view reason_for(const Spiral& spiral, int turn) {
  const int step = turn % (2 * spiral.length());
  if (step == 0) return "tag.backAtCentre";
  if (step == spiral.length()) return "tag.endOfSpiral";
  if (spiral.facing_after(turn) == spiral.facing_after(turn - 1)) return "tag.straight";
  return step < spiral.length() ? "tag.cornerOut" : "tag.cornerBack";
}

}  // namespace

std::vector<Advice> along_the_spiral(int size, int turns) {
  const Spiral spiral(size);
  std::vector<Advice> steps;
  steps.reserve(turns);
  for (int turn = 1; turn <= turns; ++turn) {
    const std::string_view way = word_of(spiral.facing_after(turn));
    steps.push_back({Move{way}, Note(reason_for(spiral, turn)).about(way)});
  }
  return steps;
}

std::vector<Advice> solve(const Case& a_case, const Strategy& strategy) {
  return strategy.plan(a_case.size, a_case.turns);
}

Advice hint(const Grader& grader, const Strategy& strategy) {
  const std::vector<Advice> plan =
      strategy.plan(grader.field().size(), static_cast<int>(grader.turns().size()) + 1);
  for (const Turn& turn : grader.turns()) {
    if (word_of(turn.seeker_to.facing) == plan[turn.number - 1].move->word) continue;
    return {std::nullopt, Note("tag.offSpiral", {turn.number, grader.score_to_match()})};
  }
  return plan.back();
}

}  // namespace blindfold::tag
