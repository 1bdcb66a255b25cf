#pragma once

#include <array>
#include <concepts>
#include <vector>

#include "common/contract.hpp"
#include "judge/result.hpp"

namespace blindfold::judge {

// How a contest's cases are grouped. A test is one run of the program.
struct Layout {
  int sets = 1;                                // Test sets are numbered from 1.
  std::array<int, 3> cases_per_test{1, 1, 1};  // In each set.
  int cases_per_set = 1;                       // Unless the user asks for another number.
  // The least coverage for AC: so many tests of each set are run whatever the time budget says.
  int least_tests = 1;
  // Where one case takes long, so many are first given a quick look each, and finished later.
  int previews = 0;
};

// How much of a case a test takes on.
enum class Pass { Whole, Preview, Rest };

// Which case of which test set to deal.
struct CaseIndex {
  int set = 1;
  Int index = 0;
  Pass pass = Pass::Whole;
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

// The test that a Part stands for. A contest with a `part_of` of its own counts in other units.
template <Contest C>
std::vector<typename C::Case> part_of(const std::vector<typename C::Case>& cases, Part part) {
  if constexpr (requires { C::part_of(cases, part); }) {
    return C::part_of(cases, part);
  } else {
    return {cases.begin() + part.first, cases.begin() + part.first + part.count};
  }
}

}  // namespace blindfold::judge
