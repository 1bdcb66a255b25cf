#pragma once

#include "common/contract.hpp"
#include "expogo/format.hpp"
#include "expogo/strategies.hpp"

namespace blindfold::expogo {

struct Puzzle {
  using Case = expogo::Case;
  using Grader = expogo::Grader;

  static constexpr std::string_view name = "expogo";
  static constexpr auto words = kWords;
  static constexpr auto strategies = kStrategies;

  static Result<Case> generate(Random& random, const Options& options) {
    if (const Failure failure = check_level(options.level, 0, kHighestLevel)) return *failure;
    return random_case(random, options.level);
  }

  static Case read(Reader& reader, const Options&) { return read_cases(reader).front(); }
  static std::string print(const Case& target) { return print_input({&target, 1}); }

  static std::vector<Int> save(const Case& target) { return {target.x, target.y}; }
  static constexpr auto load = read_target;

  static constexpr auto solve = expogo::solve;
  static constexpr auto hint = expogo::hint;
};

static_assert(blindfold::Puzzle<Puzzle>);

}  // namespace blindfold::expogo
