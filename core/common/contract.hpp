#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/move.hpp"
#include "common/note.hpp"
#include "common/options.hpp"
#include "common/random.hpp"
#include "common/reader.hpp"
#include "common/verdict.hpp"

namespace blindfold {

// A strategy's next move with its reason. Without a move it is a remark: a thought between two
// moves or, as a hint, why the round can no longer be won.
struct Advice {
  std::optional<Move> move;
  Note reason;
};

// The only thing that applies moves. An error from `apply` means "that is no move" and changes
// nothing; a move that breaks a rule is a move, and ends the round. It is never called after that.
template <class G, class Case>
concept GraderOf = std::constructible_from<G, const Case&> && requires(G grader, Move move) {
  { grader.apply(move) } -> std::same_as<Result<std::string>>;
  { grader.outcome() } -> std::convertible_to<std::optional<Outcome>>;
};

// What a visitor has worked out or set up beside their moves. A puzzle that has any gives a type
// with these members.
struct NoNotes {
  // The numbers in a link. `load` trusts nothing.
  std::vector<Int> save() const { return {}; }
  static NoNotes load(Reader& /*reader*/, const auto& /*a_case*/) { return {}; }
  // What the next round starts with.
  NoNotes kept() const { return {}; }

  bool operator==(const NoNotes&) const = default;
};

// A puzzle derives from this, and declares again whatever it has of its own.
struct PuzzleDefaults {
  using Notes = NoNotes;

  static constexpr Option parameter{};
  // Whether Play hides the case, so that Watch and Explore spoil it.
  static constexpr bool secret = false;
  // How many steps Watch makes of one move.
  static constexpr int phases = 1;
  // What `pov` may name. Without one, Watch follows the story.
  static constexpr std::array<std::string_view, 0> points_of_view{};
  // Whether the contest could give that case to a contestant's program.
  static bool is_contest_case(const auto& /*a_case*/) { return true; }
};

// All that the shared layers know of a puzzle.
template <class P>
concept Puzzle =
    std::derived_from<P, PuzzleDefaults> && GraderOf<typename P::Grader, typename P::Case> &&
    requires(const typename P::Case& a_case, const typename P::Grader& grader,
             const typename P::Strategy& strategy, const Options& options, Random& random,
             Reader& reader) {
      { P::name } -> std::convertible_to<std::string_view>;
      { P::words } -> std::convertible_to<Words>;
      // Its table of strategies, and Explore's layers. The defaults come first.
      { P::strategies } -> std::convertible_to<std::span<const typename P::Strategy>>;
      { strategy.name } -> std::convertible_to<std::string_view>;
      { P::layers } -> std::convertible_to<std::span<const std::string_view>>;

      { P::level } -> std::convertible_to<Option>;
      // Easiest first.
      { P::ladder[0] } -> std::convertible_to<Rung>;
      // The level that deals cases like this one, or 0.
      { P::level_of(a_case) } -> std::same_as<int>;
      { P::generate(random, options) } -> std::same_as<Result<typename P::Case>>;

      // The contest's format. `read` takes a whole input and gives its first case.
      { P::read(reader, options) } -> std::same_as<typename P::Case>;
      { P::print(a_case) } -> std::same_as<std::string>;
      // The numbers in a share code. `load` trusts nothing, and their order is a
      // released format.
      { P::save(a_case) } -> std::same_as<std::vector<Int>>;
      { P::load(reader) } -> std::same_as<typename P::Case>;

      // A whole round, from the first move to the verdict.
      { P::solve(a_case, strategy) } -> std::same_as<std::vector<Advice>>;
      // One step from where the player stands. It uses only what the player may know.
      { P::hint(grader, strategy) } -> std::same_as<Advice>;
    };

// A puzzle in which the strategy prepares the board, and so is part of the case.
template <class P>
concept StrategyInCase =
    requires(const typename P::Case& a_case, const typename P::Strategy& strategy, int parameter) {
      // Null if somebody else's program prepared it.
      { P::strategy_of(a_case) } -> std::same_as<const typename P::Strategy*>;
      // The same board, for such a program to prepare.
      { P::for_program(a_case) } -> std::same_as<typename P::Case>;
      // As little of what it prepared as replays those moves.
      { P::for_link(a_case, std::span<const Move>()) } -> std::same_as<typename P::Case>;
      { P::parameter_of(a_case) } -> std::same_as<int>;
      // What its strategy would use on that board, unless told otherwise.
      { P::default_parameter(a_case) } -> std::same_as<int>;
      { P::with_strategy(a_case, strategy, parameter) } -> std::same_as<Result<typename P::Case>>;
      // Whether a person can play it, and whether flawless play then always wins.
      { strategy.by_hand } -> std::convertible_to<bool>;
      { P::is_fair(a_case) } -> std::same_as<bool>;
    };

// A puzzle whose input may hold several cases.
template <class P>
concept ManyCases = requires(Reader& reader, std::span<const typename P::Case> cases) {
  { P::read_all(reader) } -> std::same_as<std::vector<typename P::Case>>;
  { P::print_all(cases) } -> std::same_as<std::string>;
};

}  // namespace blindfold
