#pragma once

#include <concepts>
#include <vector>

#include "common/contract.hpp"
#include "judge/result.hpp"

namespace blindfold::judge {

// How a contest's cases are grouped.
struct Layout {
  int sets = 1;            // Test sets are numbered from 1.
  int cases_per_test = 1;  // A test is one run of the program.
  int cases_per_set = 1;   // Unless the user asks for another number.
};

// Which case of which test set to deal.
struct CaseIndex {
  int set = 1;
  Int index = 0;
};

// All that the judge knows of a puzzle, declared as `Contest` in the puzzle's referee.hpp. Its
// `Referee` is a judge::Referee, unless a submission is not a program of its own, as in Semia.
template <class C>
concept Contest =
    Puzzle<typename C::Puzzle> &&
    std::constructible_from<typename C::Referee, std::vector<typename C::Case>, Limits> &&
    requires(Random& random, Reader& reader, const Options& options, const Coverage& coverage) {
      { C::layout } -> std::convertible_to<Layout>;
      { C::limits } -> std::convertible_to<Limits>;
      // The options are ones that the puzzle accepts.
      { C::deal(random, CaseIndex{}, options) } -> std::same_as<typename C::Case>;
      // A user's own input, as the tests that it makes.
      { C::read(reader, options) } -> std::same_as<std::vector<std::vector<typename C::Case>>>;
      { C::accepted(coverage) } -> std::same_as<Note>;
    };

}  // namespace blindfold::judge
