#include "bullseye/puzzle.hpp"

#include "bullseye/cases.hpp"

namespace blindfold::bullseye {
namespace {

Advice advice_of(Aim aim) { return {Move{{}, {aim.dart.x, aim.dart.y}}, std::move(aim.reason)}; }

}  // namespace

Result<Case> Puzzle::generate(Random& random, const Options& options) {
  if (const Failure failure = check_level(options.level, 1, kLevels.size())) return *failure;
  return random_case(random, kLevels[(options.level == 0 ? kDefaultLevel : options.level) - 1]);
}

std::vector<Advice> Puzzle::solve(const Case& a_case, std::string_view strategy) {
  Grader grader(a_case);
  Thrower thrower(strategy, a_case.limits);
  std::vector<Advice> steps;
  while (true) {
    const Aim aim = thrower.next();
    steps.push_back(advice_of(aim));
    const Reply reply = grader.throw_at(aim.dart);
    if (grader.outcome()) return steps;
    thrower.hear(aim.dart, reply);
  }
}

Advice Puzzle::hint(const Grader& grader, std::string_view strategy) {
  Thrower thrower(strategy, grader.limits());
  for (const auto& [dart, reply] : grader.throws()) thrower.hear(dart, reply);
  return advice_of(thrower.next());
}

}  // namespace blindfold::bullseye
