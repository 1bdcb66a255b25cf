#pragma once

#include "common/contract.hpp"
#include "common/display.hpp"
#include "semia/format.hpp"
#include "semia/ladder.hpp"
#include "semia/notes.hpp"
#include "semia/solver.hpp"

namespace blindfold::semia {

// Semia's strategy is part of her case, since it decides what is on the grid. So `solve` and `hint`
// follow the case's own, whichever they are asked for.
struct Puzzle : PuzzleDefaults {
  using Case = semia::Case;
  using Grader = semia::Grader;
  using Notes = semia::Notes;
  using Strategy = semia::Strategy;

  static constexpr std::string_view name = "semia";
  static constexpr auto words = kWords;
  static constexpr const auto& strategies = kStrategies;
  static constexpr std::array<std::string_view, 5> layers{"map", "numbers", "slots", "regions",
                                                          "illegal"};
  static constexpr std::array<std::string_view, 3> points_of_view{"semia", "spirit", "map"};
  static constexpr bool secret = true;

  static constexpr Option parameter{"numbers", kFewestNumbers, kMostNumbers};
  static constexpr Option level{"friends", 1, kMostFriends};
  static constexpr const auto& ladder = kLadder;
  static int level_of(const Case& a_case) { return a_case.friend_count(); }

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

  static std::vector<Advice> solve(const Case& a_case, const Strategy&) {
    return semia::solve(a_case);
  }
  static Advice hint(const Grader& grader, const Strategy&) { return semia::hint(grader); }

  // Shows the place that a program's failure is about.
  static void point_out(const Note& reason, Display& display) {
    const std::optional<Cell> cell = bad_cell(reason);
    if (!cell) return;
    display.highlights = {cell->row, cell->column, cell->row, cell->column};
    display.camera = Camera{1.0 * cell->row, 1.0 * cell->column, 11};
  }

  static const Strategy* strategy_of(const Case& a_case) {
    return a_case.excerpt ? nullptr : a_case.scheme.strategy;
  }
  static bool is_contest_case(const Case& a_case) { return a_case.friend_count() == kMostFriends; }
  static Case for_program(const Case& a_case) {
    return {.friends = a_case.friends, .start = a_case.start, .excerpt = Excerpt{}};
  }
  // A visitor may have looked for another number than the program did.
  static Case for_link(const Case& a_case, std::span<const Move> moves) {
    if (!a_case.whole_grid() || std::ranges::count(moves, "find", &Move::word) == 0) return a_case;
    return excerpt_case(a_case.friends, {a_case.start, a_case.tie}, *a_case.whole_grid(), moves);
  }
  static int parameter_of(const Case& a_case) { return a_case.excerpt ? 0 : a_case.scheme.numbers; }
  static int default_parameter(const Case& a_case) {
    return a_case.excerpt ? 0 : a_case.scheme.strategy->numbers_for(a_case.friend_count());
  }
  static Result<Case> with_strategy(const Case& a_case, const Strategy& strategy, int numbers) {
    const Result<Scheme> scheme = scheme_for(strategy, numbers, a_case.friend_count());
    if (!scheme) return scheme.error();
    return Case{a_case.friends, a_case.start, a_case.tie, *scheme};
  }
  static bool is_fair(const Case& a_case) {
    return codebook_for(a_case.scheme, a_case.friend_count())->is_sound();
  }
};
static_assert(blindfold::Puzzle<Puzzle> && StrategyInCase<Puzzle>);

}  // namespace blindfold::semia
