#pragma once

#include "bullseye/cases.hpp"
#include "bullseye/format.hpp"
#include "bullseye/grader.hpp"
#include "bullseye/strategies.hpp"
#include "common/contract.hpp"

namespace blindfold::bullseye {

struct Notes {
  // Whether to shade where the centre can be. Until the visitor says, the level decides.
  std::optional<bool> shaded;

  std::vector<Int> save() const { return {shaded.value_or(false) ? 1 : 0}; }
  static Notes load(Reader& reader, const Case& /*a_case*/) {
    return {reader.integer({}, 0, 1) == 1};
  }
  Notes kept() const { return *this; }

  bool operator==(const Notes&) const = default;
};

struct Puzzle : PuzzleDefaults {
  using Case = bullseye::Case;
  using Grader = bullseye::Grader;
  using Notes = bullseye::Notes;
  using Strategy = bullseye::Strategy;

  static constexpr std::string_view name = "bullseye";
  static constexpr Words words{};
  static constexpr const auto& strategies = kStrategies;
  static constexpr std::array<std::string_view, 2> layers{"darts", "regions"};
  static constexpr auto points_of_view = names_of(Subject{});
  static constexpr bool secret = true;

  static constexpr Option level{"level", 1, kLevels.size()};
  // The small walls, and then the contest's test sets.
  static constexpr std::array ladder{Rung{4, "level.4"}, Rung{5, "level.5"}, Rung{6, "level.6"},
                                     Rung{1, "level.1"}, Rung{2, "level.2"}, Rung{3, "level.3"}};
  static int level_of(const Case& a_case) { return bullseye::level_of(a_case.limits); }
  static bool is_contest_case(const Case& a_case) { return a_case.limits.wall == kLevels[0].wall; }

  static Result<Case> generate(Random& random, const Options& options);
  static Case read(Reader& reader, const Options& /*options*/) { return read_case(reader); }
  static std::string print(const Case& a_case) { return bullseye::print(a_case); }
  static std::vector<Int> save(const Case& a_case) { return numbers_of(a_case); }
  static Case load(Reader& reader) { return read_case(reader); }

  static std::vector<Advice> solve(const Case& a_case, const Strategy& strategy);
  static Advice hint(const Grader& grader, const Strategy& strategy);
};

static_assert(blindfold::Puzzle<Puzzle>);

}  // namespace blindfold::bullseye
