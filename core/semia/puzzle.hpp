#pragma once

#include "common/contract.hpp"
#include "semia/format.hpp"
#include "semia/solver.hpp"

namespace blindfold::semia {

// Semia's strategy is part of her case, since it decides what is on the grid. So `solve` and `hint`
// follow the case's own, whichever they are asked for.
struct Puzzle {
  using Case = semia::Case;
  using Grader = semia::Grader;

  static constexpr std::string_view name = "semia";
  static constexpr auto words = kWords;
  static constexpr auto strategies = kStrategyNames;

  static Result<Case> generate(Random& random, const Options& options) {
    const Result<int> count = friend_count(options);
    if (!count) return count.error();
    const Result<Scheme> scheme = scheme_for(options, *count);
    if (!scheme) return scheme.error();
    Friends friends = random_friends(random, *count);
    return deal(random, std::move(friends), *scheme);
  }

  static constexpr auto read = read_case;
  static constexpr auto print = print_case;
  static constexpr auto save = save_case;
  static constexpr auto load = load_case;

  static std::vector<Advice> solve(const Case& a_case, std::string_view) {
    return semia::solve(a_case);
  }
  static Advice hint(const Grader& grader, std::string_view) { return semia::hint(grader); }
};
static_assert(blindfold::Puzzle<Puzzle>);

}  // namespace blindfold::semia
