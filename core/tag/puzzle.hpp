#pragma once

#include "common/contract.hpp"
#include "tag/format.hpp"
#include "tag/strategies.hpp"

namespace blindfold::tag {

struct Puzzle : PuzzleDefaults {
  using Case = tag::Case;
  using Grader = tag::Grader;
  using Strategy = tag::Strategy;

  static constexpr std::string_view name = "tag";
  static constexpr auto words = kWords;
  static constexpr const auto& strategies = kStrategies;
  static constexpr std::array<std::string_view, 2> layers{"catches", "numbers"};
  static constexpr std::array<std::string_view, 2> points_of_view{"seeker", "field"};
  // The runners move, the seeker steps, and she looks.
  static constexpr int phases = 3;

  static constexpr Option level{"level", 1, kHighestLevel};
  // A narrow panel has room for four.
  static constexpr std::array ladder{Rung{1, "level.1"}, Rung{2, "level.2"}, Rung{3, "level.3"},
                                     Rung{5, "level.5"}};
  static constexpr auto level_of = tag::level_of;

  static Result<Case> generate(Random& random, const Options& options) {
    if (const Failure failure = check_level(options.level, level)) return *failure;
    return random_case(random, options.level);
  }

  static Case read(Reader& reader, const Options&) { return read_case(reader); }
  static constexpr auto print = print_input;

  static constexpr auto save = numbers_of;
  static constexpr auto load = read_case;

  static constexpr auto solve = tag::solve;
  static constexpr auto hint = tag::hint;
};

static_assert(blindfold::Puzzle<Puzzle>);

}  // namespace blindfold::tag
