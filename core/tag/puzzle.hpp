#pragma once

#include "common/contract.hpp"
#include "tag/format.hpp"
#include "tag/strategies.hpp"

namespace blindfold::tag {

struct Puzzle {
  using Case = tag::Case;
  using Grader = tag::Grader;

  static constexpr std::string_view name = "tag";
  static constexpr auto words = kWords;
  static constexpr auto strategies = kStrategies;

  static Result<Case> generate(Random& random, const Options& options) {
    if (const Failure failure = check_level(options.level, 1, kHighestLevel)) return *failure;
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
