#pragma once

#include <memory>
#include <optional>
#include <span>

#include "common/build.hpp"
#include "common/contract.hpp"
#include "semia/strategies.hpp"
#include "semia/verifier.hpp"

namespace blindfold::semia {

// The part of a contestant's grid that one round touched. It keeps a failure's link short.
struct Excerpt {
  struct Entry {
    Cell cell;
    int number = 0;

    bool operator==(const Entry&) const = default;
  };
  // The number whose nearest cells are all among the entries, or 0.
  int searched = 0;
  std::vector<Entry> entries;
  // All of the grid, where a recording has it. No share code does.
  std::shared_ptr<const Grid> whole;

  bool operator==(const Excerpt& other) const {
    const bool same = is_full_build() && whole && other.whole
                          ? whole->numbers() == other.whole->numbers()
                          : whole == other.whole;
    return same && searched == other.searched && entries == other.entries;
  }
};

inline constexpr int kLargestTie = 119;

// Everything that a replay needs.
struct Case {
  Friends friends;
  Cell start;
  int tie = 0;  // Chooses among equally near cells, modulo their number.
  Scheme scheme;
  std::optional<Excerpt> excerpt;  // If there is one, it stands in for the scheme's grid.

  int friend_count() const { return static_cast<int>(friends.size()); }
  const Grid* whole_grid() const {
    return is_full_build() && excerpt ? excerpt->whole.get() : nullptr;
  }
  bool operator==(const Case&) const = default;
};

Grid grid_of(const Case& a_case);

// The case that replays `moves` as they went on a contestant's `grid`.
Case excerpt_case(const Friends& friends, Attempt attempt, const Grid& grid,
                  std::span<const Move> moves);

// The number of friends that `options` asks for.
Result<int> friend_count(const Options& options);

Friends random_friends(Random& random, int count);

// Boards on which solutions tend to go wrong. `kind` counts modulo kAwkwardKinds.
inline constexpr int kAwkwardKinds = 8;
Friends awkward_friends(Random& random, int count, int kind);

// Those friends, with a random legal start and tie.
Case deal(Random& random, Friends friends, Scheme scheme);

}  // namespace blindfold::semia
