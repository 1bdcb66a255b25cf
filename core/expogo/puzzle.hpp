#pragma once

#include "common/contract.hpp"
#include "expogo/format.hpp"
#include "expogo/strategies.hpp"

namespace blindfold::expogo {

struct Puzzle : PuzzleDefaults {
  using Case = expogo::Case;
  using Grader = expogo::Grader;
  using Strategy = expogo::Strategy;

  static constexpr std::string_view name = "expogo";
  static constexpr auto words = kWords;
  static constexpr const auto& strategies = kStrategies;
  static constexpr std::array<std::string_view, 2> layers{"reachable", "jumps"};
  static constexpr std::array<std::string_view, 2> points_of_view{"jumper", "path"};

  static constexpr Option level{"level", 0, kHighestLevel};
  static constexpr std::array ladder{Rung{0, "level.0"}, Rung{2, "level.2"}, Rung{3, "level.3"}};
  static constexpr auto level_of = expogo::level_of;

  static Result<Case> generate(Random& random, const Options& options) {
    if (const Failure failure = check_level(options.level, level)) return *failure;
    return random_case(random, options.level);
  }

  static Case read(Reader& reader, const Options&) { return read_cases(reader).front(); }
  static std::string print(const Case& target) { return print_input({&target, 1}); }
  static constexpr auto read_all = read_cases;
  static constexpr auto print_all = print_input;

  static std::vector<Int> save(const Case& target) { return {target.x, target.y}; }
  static constexpr auto load = read_target;

  static constexpr auto solve = expogo::solve;
  static constexpr auto hint = expogo::hint;
};

static_assert(blindfold::Puzzle<Puzzle> && ManyCases<Puzzle>);

}  // namespace blindfold::expogo
