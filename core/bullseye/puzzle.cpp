#include "bullseye/puzzle.hpp"

namespace blindfold::bullseye {
namespace {

Advice advice_of(Aim aim) { return {Move{{}, {aim.dart.x, aim.dart.y}}, std::move(aim.reason)}; }

}  // namespace

Result<Case> Puzzle::generate(Random& random, const Options& options) {
  if (const Failure failure = check_level(options.level, level)) return *failure;
  return random_case(random, kLevels[(options.level == 0 ? kDefaultLevel : options.level) - 1]);
}

std::vector<Advice> Puzzle::solve(const Case& a_case, const Strategy& strategy) {
  Grader grader(a_case);
  const auto thrower = strategy.start(a_case.limits);
  std::vector<Advice> steps;
  while (true) {
    const Aim aim = thrower->next();
    steps.push_back(advice_of(aim));
    const Reply reply = grader.throw_at(aim.dart);
    if (grader.outcome()) return steps;
    thrower->hear(aim.dart, reply);
  }
}

Advice Puzzle::hint(const Grader& grader, const Strategy& strategy) {
  const auto thrower = strategy.start(grader.limits());
  for (const auto& [dart, reply] : grader.throws()) thrower->hear(dart, reply);
  return advice_of(thrower->next());
}

}  // namespace blindfold::bullseye
