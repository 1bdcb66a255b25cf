#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/note.hpp"

// What a page or a command line may choose, and how a puzzle declares it.
namespace blindfold {

// Empty and zero mean the puzzle's default.
struct Options {
  std::string strategy;
  int level = 0;      // How large a case is dealt.
  int parameter = 0;  // The one number that tunes the strategy, in a puzzle that has one.
};

// A puzzle's own name for one of those numbers, and its range.
struct Option {
  std::string_view name;
  int least = 0;
  int most = 0;

  constexpr bool allows(Int value) const { return least <= value && value <= most; }
};

// A step of the ladder that a visitor is offered.
struct Rung {
  int level = 0;
  std::string_view name;      // Its key in the catalogue.
  std::string_view strategy;  // Empty if any will do.
};

// Level 0 always passes, as the default.
inline Failure check_level(int level, Option option) {
  if (level == 0 || option.allows(level)) return std::nullopt;
  return Note("option.level", {option.least, option.most, level});
}

// The names in a table of strategies.
template <const auto& table>
inline constexpr auto kNamesIn = [] {
  std::array<std::string_view, table.size()> names;
  for (std::size_t index = 0; index < table.size(); ++index) names[index] = table[index].name;
  return names;
}();

// The row of that name. A name that is not in the table does not compile.
template <class Row, std::size_t size>
consteval const Row& row_named(const std::array<Row, size>& table, std::string_view name) {
  std::size_t index = 0;
  while (table[index].name != name) ++index;
  return table[index];
}

}  // namespace blindfold
