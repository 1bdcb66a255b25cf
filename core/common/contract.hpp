#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/move.hpp"
#include "common/note.hpp"
#include "common/random.hpp"
#include "common/reader.hpp"
#include "common/verdict.hpp"

namespace blindfold {

// What a page or a command line may choose. Empty and zero mean the puzzle's default, and a puzzle
// ignores what it has no use for.
struct Options {
  std::string strategy;
  int level = 0;    // How large a case is dealt. For Semia, the number of friends.
  int numbers = 0;  // How many numbers Semia's spirit may use.
};

// For a puzzle whose levels are `first` to `last`. Level 0 always passes, as the default.
inline Failure check_level(int level, int first, int last) {
  if (level == 0 || (first <= level && level <= last)) return std::nullopt;
  return Note("option.level", {first, last, level});
}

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

// All that the shared layers know of a puzzle. `strategy` is always one of `strategies`.
template <class P>
concept Puzzle =
    GraderOf<typename P::Grader, typename P::Case> &&
    requires(const typename P::Case& a_case, const typename P::Grader& grader,
             const Options& options, Random& random, Reader& reader, std::string_view strategy) {
      { P::name } -> std::convertible_to<std::string_view>;
      { P::words } -> std::convertible_to<Words>;
      // The default comes first.
      { P::strategies } -> std::convertible_to<std::span<const std::string_view>>;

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

}  // namespace blindfold
